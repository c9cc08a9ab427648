#include "invaders/screens/score_tables.hpp"

#include <clocale>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace invaders;
  std::setlocale(LC_CTYPE, "C.UTF-8");
  try {
    const store::ScoreBook book = store::read_scores({data, size}).book;
    const store::ScoreReading again = store::read_scores(to_text(book));
    if (again.damaged || again.book != book) std::abort();
    screens::table_lines(book, {});
    if (screens::print_tables(book, {}, false).contains('\x1b')) std::abort();
  } catch (const store::NewerFormat&) {
    return 0;
  }
  return 0;
}
