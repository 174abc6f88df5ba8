/* The benchmark's baseline for tiny inputs: what it costs just to start a program. */
int main(void)
{
    return 0;
}
