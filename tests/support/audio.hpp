#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <span>
#include <vector>

namespace invaders::test {

/// Mono samples, and the measurements that tests make of them. Times are in seconds.
struct Recording {
  std::vector<float> samples;
  double rate_hz = 44'100;

  [[nodiscard]] double length() const { return static_cast<double>(samples.size()) / rate_hz; }

  [[nodiscard]] std::span<const float> part(double from, double duration) const {
    const std::size_t first = std::min(samples.size(), static_cast<std::size_t>(from * rate_hz));
    return std::span{samples}.subspan(
        first, std::min(samples.size() - first, static_cast<std::size_t>(duration * rate_hz)));
  }

  [[nodiscard]] double peak(double from = 0, double duration = 1e4) const {
    float most = 0;
    for (const float sample : part(from, duration))
      most = std::max(most, std::fabs(sample));
    return most;
  }

  /// The amplitude at one frequency, through a Hann window.
  [[nodiscard]] double strength(double hz, double from, double duration) const {
    const std::span<const float> window = part(from, duration);
    const auto count = static_cast<double>(window.size());
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hz / rate_hz);
    std::complex<double> phase = 1;
    std::complex<double> sum;
    for (std::size_t index = 0; index < window.size(); ++index, phase *= turn)
      sum += phase * (window[index] *
                      (1 - std::cos(2 * std::numbers::pi * static_cast<double>(index) / count)));
    return 2 * std::abs(sum) / count;
  }

  /// The strongest frequency between two limits, to one percent.
  [[nodiscard]] double pitch(double from, double duration, double low_hz, double high_hz) const {
    std::pair best{0.0, 0.0};
    for (int step = 0; low_hz * std::pow(1.01, step) < high_hz; ++step) {
      const double hz = low_hz * std::pow(1.01, step);
      best = std::max(best, {strength(hz, from, duration), hz});
    }
    return best.second;
  }

  /// When sounds begin after at least `quiet` of silence.
  [[nodiscard]] std::vector<double> onsets(double quiet = 0.02) const {
    std::vector<double> times;
    double last_sound = -1;
    for (std::size_t index = 0; index < samples.size(); ++index) {
      if (std::fabs(samples[index]) < 0.003F) continue;
      const double time = static_cast<double>(index) / rate_hz;
      if (time - last_sound > quiet) times.push_back(time);
      last_sound = time;
    }
    return times;
  }
};

} // namespace invaders::test
