#include "invaders/screens/rename.hpp"

#include "invaders/screens/choices.hpp"
#include "invaders/screens/name_field.hpp"

namespace invaders::screens {
namespace {

class Rename : public MenuScreen {
public:
  Rename(Context& shared, std::string option, std::string name)
      : MenuScreen{shared}, option_{std::move(option)}, name_{std::move(name)} {}

private:
  std::vector<MenuItem> items() override {
    const auto keep = [this] {
      if (!trim(name_).empty()) remember(context, option_, std::string{trim(name_)});
      return Transition{Close::This};
    };
    return {{"DONE (Enter)", keep}, closing_item("CANCEL (Esc)", Close::This)};
  }

  std::optional<Transition> on_key(const input::Key& key, std::optional<input::Action> action,
                                   Instant /*now*/) override {
    if (action >= input::Action::Interrupt || key.code < U' ') return std::nullopt;
    type_into_name(name_, key.code);
    context.need_frame(play::FrameNeed::AnswersKey);
    return Transition{};
  }

  void draw(render::Scene& scene) override {
    draw_with_menu(
        scene, {.title = "NAME", .lines = {{"Type the name for the tables:"}, name_field(name_)}});
  }

  std::string option_;
  std::string name_;
};

} // namespace

ScreenPointer rename_screen(Context& context) {
  return std::make_unique<Rename>(context, "name", context.options.name);
}

ScreenPointer rename_second_screen(Context& context) {
  return std::make_unique<Rename>(context, "name2", context.options.second_name);
}

} // namespace invaders::screens
