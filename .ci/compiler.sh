#!/bin/sh
# usage: compiler.sh COMPILER...
# Refuses an old compiler in two lines, where it would otherwise print pages of errors.
"$@" -std=c++23 -E -x c++ - >/dev/null 2>&1 <<END && exit
#include <version>
#if !defined __cpp_lib_print || (!defined __clang__ && __GNUC__ < 16)
#error
#endif
END
echo "This needs GCC 16, or Clang with a C++23 library, but $1 is: $("$@" --version | head -n 1)" >&2
echo "Name another compiler, as in 'make CXX=g++-16'. README.md says where to get one." >&2
exit 1
