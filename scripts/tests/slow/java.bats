load ../helpers
load ../submissions

# says WORD: a main that prints it.
says() {
    echo "public static void main(String[] words) { System.out.println(\"$1\"); }"
}

@test "java: the public class is run, or else the file's, or else Main, and a doubt is an ERROR" {
    needs javac
    add_test 1.out 1 right
    mkdir class
    echo "class Help { String text = \"\"\"
        { \"\"\"; } class A { $(says A) } class Main { $(says Main) } public class Z { $(says right) }" >class/A.java
    echo "class A { $(says A) } class Main { $(says Main) } class Work { $(says right) }" >class/Work.java
    echo "class A { $(says A) } class Main { $(says right) } // public class Not" >class/B.java
    # Only one of these has a main, which stands after its interfaces and every size of constant.
    # The long and the double take two places among those.
    echo "class A { int main; }
        class Only implements Cloneable, java.io.Serializable {
            long big = 1L << 40; double half = 0.5; Runnable run = () -> Only.main(null); $(says right) }" >class/C.java
    printf '%s\n' "// saved in D:\\acm\\" "public class Saved { $(says right) }" >class/Slash.java
    echo "class One { $(says right) } class Two { $(says right) }" >class/Doubt.java
    judge tests class
    contains "$out" "6 in all: 5 AC, 1 ERROR"
    contains "$(grep ^class/Doubt <<<"$out")" "One and Two each have a main"
}

@test "java: it may be in a package and recurse deeply, and each judge's demands are named" {
    needs javac
    cat >Homework.java <<'JAVA'
package acm;
class Game {
    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    public static void main(String[] words) {
        depth(200000);
        java.util.Scanner in = new java.util.Scanner(System.in);
        while (in.hasNextInt()) System.out.println(in.nextInt() % 3 != 0 ? "Kiki" : "Cici");
    }
}
JAVA
    gets AC hdu1847 Homework.java
    contains "$out" "compiled as Main.java"
    contains "$out" "on HDU the class must be called Main"
    lacks "$out" Codeforces
    gets WA cf832a Homework.java --no-shrink
    contains "$out" "Codeforces wants main to be in a public class"
    lacks "$out" HDU
}
