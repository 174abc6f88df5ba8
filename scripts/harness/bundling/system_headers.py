"""The headers that a judge's compiler brings. Some people include them in quotes."""

C = """assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal
stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio stdlib stdnoreturn string
tgmath threads time uchar wchar wctype"""
POSIX_AND_WINDOWS = """alloca conio direct dos emmintrin fcntl immintrin intrin io malloc memory
nmmintrin process pthread search smmintrin strings tchar unistd windows x86intrin xmmintrin"""
C_PLUS_PLUS = """algorithm any array atomic barrier bit bitset charconv chrono codecvt compare
complex concepts condition_variable coroutine deque exception execution expected filesystem
flat_map flat_set format forward_list fstream functional future generator hash_map hash_set
initializer_list iomanip ios iosfwd iostream istream iterator latch limits list locale map mdspan
memory memory_resource mutex new numbers numeric optional ostream print queue random ranges ratio
regex scoped_allocator semaphore set shared_mutex source_location span spanstream sstream stack
stacktrace stdexcept stdfloat stop_token streambuf string string_view strstream syncstream
system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility
valarray variant vector version"""
NAMES = {
    *(f"{name}.h" for name in f"{C} {POSIX_AND_WINDOWS}".split()),
    *(f"c{name}" for name in C.split()),
    *C_PLUS_PLUS.split(),
}


def is_system_header(name: str) -> bool:
    """The judges run Windows, where letter case does not matter."""
    return name.lower() in NAMES or name.lower().startswith(("bits/", "ext/", "sys/", "tr1/"))
