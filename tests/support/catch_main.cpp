#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include <clocale>

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): it fails the run
  std::setlocale(LC_CTYPE, "C.UTF-8");
  return Catch::Session().run(argc, argv);
}
