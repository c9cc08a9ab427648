#include "invaders/screens/options.hpp"

#include "invaders/render/title.hpp"
#include "invaders/screens/choices.hpp"
#include "invaders/screens/help.hpp"
#include "invaders/screens/rebind.hpp"
#include "invaders/screens/rename.hpp"
#include "invaders/screens/steering.hpp"

namespace invaders::screens {
namespace {

class OptionsScreen : public MenuScreen {
  using MenuScreen::MenuScreen;

  MenuItem name_item(std::string_view label, std::string_view name,
                     ScreenPointer (*make)(Context&)) {
    return opening_item(pad_right(label, 12) + clipped(name, 12), context, make);
  }

  /// The cursor stays where it was, after a screen that this one has opened.
  void on_show(Instant /*now*/) override {}

  std::vector<MenuItem> items() override {
    std::vector all{choice_item(context, Choice::Autofire), choice_item(context, Choice::Keys),
                    choice_item(context, Choice::Sound),    volume_item(context),
                    choice_item(context, Choice::Music),    glyphs_item(context)};
    // In a kiosk, a name is the host's to give.
    if (!context.options.kiosk) {
      all.push_back(name_item("NAME", context.options.name, rename_screen));
      all.push_back(name_item("PLAYER 2", context.options.second_name, rename_second_screen));
    }
    all.push_back(opening_item("TRY THE KEYS", context, steering_screen));
    all.push_back(opening_item("CHANGE KEYS", context, rebind_screen));
    all.push_back(choice_item(context, Choice::Watchers));
    all.push_back(closing_item("BACK", Close::This));
    return all;
  }

  Transition on_action(input::Action action, Instant now) override {
    if (action == input::Action::Help) return {Close::This, help_screen(context)};
    return MenuScreen::on_action(action, now);
  }

  void draw(render::Scene& scene) override {
    constexpr std::array<std::string_view, 4> causes{"", "Sound was turned off at the start.",
                                                     "There is no sound over SSH.",
                                                     "No sound device was found."};
    std::string_view cause = causes[static_cast<std::size_t>(context.surroundings.silence)];
    if (cause.empty() && context.options.volume_percent == 0) cause = "The volume was set to 0.";
    render::Panel panel{.title = "OPTIONS", .menu = menu()};
    if (selected_item().label == "GLYPHS") cause = "If these look wrong, try another.";
    panel.lines.push_back({std::string{cause}});
    panel.least_columns = 34;
    panel.picture_rows = render::sample_rows;
    render::draw_sample(scene, render::draw_panel(scene, panel));
  }
};

} // namespace

ScreenPointer options_screen(Context& context) {
  return std::make_unique<OptionsScreen>(context);
}

} // namespace invaders::screens
