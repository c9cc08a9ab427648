#include "invaders/store/totals.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace invaders::store;
  try {
    Totals totals = read_totals({data, size}).totals;
    const std::string text = to_text(totals);
    const TotalsReading again = read_totals(text);
    if (again.damaged || to_text(again.totals) != text) std::abort();
    totals.add(
        {{{}, 1, "", totals.last_daily + std::chrono::days{1}, Ranking::Daily}, 10, 1, 60, {1, 1}});
  } catch (const NewerFormat&) {
    return 0;
  }
  return 0;
}
