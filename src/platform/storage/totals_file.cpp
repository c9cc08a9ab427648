#include "invaders/platform/storage/totals_file.hpp"

namespace invaders::platform {

store::TotalsReading TotalsFile::read() const {
  const std::optional<std::string> text =
      read_file(folder_ / "totals", store::largest_totals_bytes);
  return text ? store::read_totals(*text) : store::TotalsReading{};
}

void TotalsFile::add(const store::Result& result) const {
  const FileLock lock = FileLock::of_folder(folder_);
  store::TotalsReading reading = read();
  if (reading.damaged)
    write_atomically(folder_ / "totals.damaged",
                     read_file(folder_ / "totals", store::largest_totals_bytes).value_or(""));
  reading.totals.add(result);
  write_atomically(folder_ / "totals", to_text(reading.totals));
}

} // namespace invaders::platform
