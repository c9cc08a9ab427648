#include "invaders/platform/audio/audio_stream.hpp"

#include <portaudio.h>

#include <algorithm>
#include <string_view>

namespace invaders::platform {
namespace {

using namespace std::chrono_literals;
using PaSeconds = std::chrono::duration<PaTime>;

constexpr int local_rate_hz = 44'100;
constexpr unsigned long local_buffer_frames = 256;
constexpr Duration least_local_latency = 12ms;

/// Half the rate, for half the bytes on the link.
constexpr int forwarded_rate_hz = 22'050;
constexpr unsigned long forwarded_buffer_frames = 512;
constexpr Duration least_forwarded_latency = 160ms;
constexpr Duration most_forwarded_latency = 1s;

Duration to_duration(PaTime seconds) {
  return std::chrono::duration_cast<Duration>(PaSeconds{seconds});
}

int fill_buffer(const void* /*input*/, void* output, unsigned long frames,
                const PaStreamCallbackTimeInfo* /*time*/, PaStreamCallbackFlags /*flags*/,
                void* synthesizer) {
  // 16 bits, because floats would double the bytes of a forwarded stream.
  std::span<std::int16_t> samples{static_cast<std::int16_t*>(output), frames};
  std::array<float, local_buffer_frames> mix{};
  while (!samples.empty()) {
    const std::span<float> part = std::span{mix}.first(std::min(mix.size(), samples.size()));
    static_cast<sound::Synthesizer*>(synthesizer)->render(part);
    std::ranges::transform(part, samples.begin(), [](float sample) {
      return static_cast<std::int16_t>(sample * 32767.0F);
    });
    samples = samples.subspan(part.size());
  }
  return paContinue;
}

PaDeviceIndex find_device(sound::Route route) {
  if (route == sound::Route::Default) return Pa_GetDefaultOutputDevice();
  // By name, because the default would be this machine's own card if it has one.
  for (PaDeviceIndex index = 0; index < Pa_GetDeviceCount(); ++index) {
    if (std::string_view{Pa_GetDeviceInfo(index)->name} == "pulse") return index;
  }
  return paNoDevice;
}

} // namespace

AudioStream::AudioStream(sound::Channel& channel, sound::Route route,
                         const std::function<Duration()>& round_trip)
    : initialised_{Pa_Initialize() == paNoError} {
  const PaDeviceIndex device = initialised_ ? find_device(route) : paNoDevice;
  if (device == paNoDevice) return;
  const PaDeviceInfo& info = *Pa_GetDeviceInfo(device);
  device_name_ = info.name;

  const bool forwarded = route == sound::Route::Forwarded;
  latency_ = forwarded
                 ? std::clamp(2 * round_trip(), least_forwarded_latency, most_forwarded_latency)
                 : std::max(least_local_latency, to_duration(info.defaultLowOutputLatency));
  const PaStreamParameters output{device, 1, paInt16, PaSeconds{latency_}.count(), nullptr};
  for (const int rate_hz :
       {forwarded ? forwarded_rate_hz : local_rate_hz, static_cast<int>(info.defaultSampleRate)}) {
    synthesizer_ = std::make_unique<sound::Synthesizer>(channel, rate_hz);
    if (Pa_OpenStream(&stream_, nullptr, &output, rate_hz,
                      forwarded ? forwarded_buffer_frames : local_buffer_frames, paDitherOff,
                      fill_buffer, synthesizer_.get()) == paNoError) {
      // What was asked for is only a suggestion.
      latency_ = std::max(latency_, to_duration(Pa_GetStreamInfo(stream_)->outputLatency));
      return;
    }
    stream_ = nullptr;
  }
}

AudioStream::~AudioStream() {
  if (stream_ != nullptr) Pa_CloseStream(stream_);
  if (initialised_) Pa_Terminate();
}

bool AudioStream::start() {
  synthesizer_->forget();
  return Pa_StartStream(stream_) == paNoError;
}

bool AudioStream::stop() {
  return Pa_StopStream(stream_) == paNoError;
}

bool AudioStream::is_running() const {
  return Pa_IsStreamActive(stream_) == 1;
}

} // namespace invaders::platform
