#include "invaders/platform/storage/storage_thread.hpp"

#include "invaders/platform/posix/signals.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>

#include <unistd.h>

namespace invaders::platform {
namespace {

/// Whether the later request makes the earlier one needless.
bool supersedes(const store::StorageRequest& later, const store::StorageRequest& earlier) {
  const auto* new_state = std::get_if<store::request::Save>(&later);
  const auto* old_state = std::get_if<store::request::Save>(&earlier);
  if (new_state != nullptr && old_state != nullptr) return new_state->game_id == old_state->game_id;
  const auto* new_choice = std::get_if<store::request::Remember>(&later);
  const auto* old_choice = std::get_if<store::request::Remember>(&earlier);
  if (new_choice != nullptr && old_choice != nullptr)
    return new_choice->choice.name == old_choice->choice.name;
  return std::holds_alternative<store::request::Refresh>(later) &&
         std::holds_alternative<store::request::Refresh>(earlier);
}

} // namespace

struct StorageThread::Shared {
  explicit Shared(StoragePaths places) : storage{std::move(places)} {}

  Storage storage; ///< Only the worker uses it.
  Pipe wake_pipe;
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<store::StorageRequest> requests;
  std::vector<store::StorageReply> replies;
  bool busy = false;
  bool closing = false;
};

StorageThread::StorageThread(StoragePaths places)
    : shared_{std::make_shared<Shared>(std::move(places))} {
  start_thread_without_signals([shared = shared_] { work(*shared); }).detach();
}

StorageThread::~StorageThread() {
  const std::lock_guard lock{shared_->mutex};
  shared_->closing = true;
  shared_->changed.notify_all();
}

void StorageThread::work(Shared& shared) {
  std::unique_lock lock{shared.mutex};
  while (true) {
    shared.changed.wait(lock, [&] { return shared.closing || !shared.requests.empty(); });
    if (shared.closing) return;
    const store::StorageRequest request = std::move(shared.requests.front());
    shared.requests.pop_front();
    shared.busy = true;
    lock.unlock();
    std::vector<store::StorageReply> replies = shared.storage.perform(request);
    lock.lock();
    if (shared.replies.empty() && !replies.empty()) {
      [[maybe_unused]] const ssize_t written = write(shared.wake_pipe.writer.number(), "!", 1);
    }
    std::ranges::move(replies, std::back_inserter(shared.replies));
    shared.busy = false;
    shared.changed.notify_all();
  }
}

void StorageThread::submit(store::StorageRequest request) {
  const std::lock_guard lock{shared_->mutex};
  // Dropping superseded requests keeps a slow disk from falling further behind.
  std::erase_if(shared_->requests,
                [&](const store::StorageRequest& earlier) { return supersedes(request, earlier); });
  shared_->requests.push_back(std::move(request));
  shared_->changed.notify_all();
}

bool StorageThread::finish(Duration timeout) {
  std::unique_lock lock{shared_->mutex};
  return shared_->changed.wait_for(lock, timeout,
                                   [this] { return shared_->requests.empty() && !shared_->busy; });
}

int StorageThread::descriptor() const {
  return shared_->wake_pipe.reader.number();
}

std::vector<store::StorageReply> StorageThread::take_replies() {
  const std::lock_guard lock{shared_->mutex};
  char ring = 0;
  [[maybe_unused]] const ssize_t count = read(descriptor(), &ring, 1);
  return std::exchange(shared_->replies, {});
}

} // namespace invaders::platform
