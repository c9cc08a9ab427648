#include "invaders/platform/keeper.hpp"

#include "invaders/platform/signals.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>

#include <unistd.h>

namespace invaders::platform {
namespace {

/// Whether doing the later chore leaves nothing for the earlier to add.
bool supersedes(const store::Chore& later, const store::Chore& earlier) {
  const auto* new_state = std::get_if<store::chore::Keep>(&later);
  const auto* old_state = std::get_if<store::chore::Keep>(&earlier);
  if (new_state != nullptr && old_state != nullptr) return new_state->game_id == old_state->game_id;
  const auto* new_choice = std::get_if<store::chore::Remember>(&later);
  const auto* old_choice = std::get_if<store::chore::Remember>(&earlier);
  if (new_choice != nullptr && old_choice != nullptr)
    return new_choice->choice.name == old_choice->choice.name;
  return std::holds_alternative<store::chore::Look>(later) &&
         std::holds_alternative<store::chore::Look>(earlier);
}

} // namespace

struct Keeper::Shared {
  explicit Shared(Places places) : archive{std::move(places)} {}

  Archive archive; ///< The worker's alone.
  Pipe bell;
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<store::Chore> chores;
  std::vector<store::News> news;
  bool busy = false;
  bool closing = false;
};

Keeper::Keeper(Places places) : shared_{std::make_shared<Shared>(std::move(places))} {
  start_deaf_thread([shared = shared_] { work(*shared); }).detach();
}

Keeper::~Keeper() {
  const std::lock_guard lock{shared_->mutex};
  shared_->closing = true;
  shared_->changed.notify_all();
}

void Keeper::work(Shared& shared) {
  std::unique_lock lock{shared.mutex};
  while (true) {
    shared.changed.wait(lock, [&] { return shared.closing || !shared.chores.empty(); });
    if (shared.closing) return;
    const store::Chore chore = std::move(shared.chores.front());
    shared.chores.pop_front();
    shared.busy = true;
    lock.unlock();
    std::vector<store::News> news = shared.archive.perform(chore);
    lock.lock();
    if (shared.news.empty() && !news.empty()) {
      [[maybe_unused]] const ssize_t written = write(shared.bell.writer.number(), "!", 1);
    }
    std::move(news.begin(), news.end(), std::back_inserter(shared.news));
    shared.busy = false;
    shared.changed.notify_all();
  }
}

void Keeper::submit(store::Chore chore) {
  const std::lock_guard lock{shared_->mutex};
  // So a slow disk falls no further behind, and the queue stays short.
  std::erase_if(shared_->chores,
                [&](const store::Chore& earlier) { return supersedes(chore, earlier); });
  shared_->chores.push_back(std::move(chore));
  shared_->changed.notify_all();
}

bool Keeper::finish(Duration patience) {
  std::unique_lock lock{shared_->mutex};
  return shared_->changed.wait_for(lock, patience,
                                   [this] { return shared_->chores.empty() && !shared_->busy; });
}

int Keeper::descriptor() const {
  return shared_->bell.reader.number();
}

std::vector<store::News> Keeper::take_news() {
  const std::lock_guard lock{shared_->mutex};
  char ring = 0;
  [[maybe_unused]] const ssize_t count = read(descriptor(), &ring, 1);
  return std::exchange(shared_->news, {});
}

} // namespace invaders::platform
