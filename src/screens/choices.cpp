#include "invaders/screens/choices.hpp"

#include "invaders/options/arguments.hpp"

namespace invaders::screens {
namespace {

using options::Options;

std::string on_or_off(bool on) {
  return on ? "on" : "off";
}

struct ChoiceInfo {
  std::string_view label;
  std::string_view option;
  std::string value; ///< As the option takes it.
  bool remembered = true;
};

ChoiceInfo info_of(Choice choice, const Options& now) {
  switch (choice) {
  case Choice::Mode: return {"MODE", "mode", std::string{name_of(now.mode)}};
  case Choice::Ship: return {"SHIP", "ship", std::string{name_of(now.ship)}};
  case Choice::Players: return {"PLAYERS", "players", std::to_string(now.players), false};
  case Choice::Autofire: return {"AUTOFIRE", "autofire", on_or_off(now.assists.autofire)};
  case Choice::Keys: return {"KEYS", "keys", std::string{name_of(now.assists.keys)}};
  case Choice::Layout: return {"LAYOUT", "layout", std::string{name_of(now.layout)}};
  case Choice::Sound: return {"SOUND", "mute", on_or_off(now.muted)};
  case Choice::Watchers: return {"WATCHERS", "watchers", on_or_off(now.allows_watchers)};
  case Choice::Music: break;
  }
  return {"MUSIC", "music", on_or_off(now.music)};
}

std::string text_of(display::GlyphChoice glyphs) {
  return std::string{glyphs ? render::name_of(*glyphs) : "auto"};
}

void set(Context& context, const ChoiceInfo& info, const std::string& value) {
  if (info.remembered) return remember(context, std::string{info.option}, value);
  options::find_option(info.option)->apply(context.options, value);
  context.need_frame(play::FrameNeed::AnswersKey);
}

void change(Context& context, const ChoiceInfo& info, game::Direction direction) {
  const options::OptionInfo& option = *options::find_option(info.option);
  const auto values = split(option.value.empty() ? "on|off" : option.value, '|');
  set(context, info, std::string{next_of(values, info.value, direction)});
}

} // namespace

void remember(Context& context, const std::string& name, const std::string& value) {
  const store::Setting setting{name, value};
  options::apply_settings({&setting, 1}, context.options);
  context.games.request(store::request::Remember{setting});
  context.need_frame(play::FrameNeed::AnswersKey);
}

MenuItem volume_item(Context& context) {
  constexpr int step = 10;
  const int volume = context.options.volume_percent;
  const auto set_to = [&context](int percent) {
    remember(context, "volume", std::to_string(std::clamp(percent, 0, 100)));
  };
  // A tap can only raise it, so from the top it goes round.
  const auto raise = [=] {
    set_to(volume == 100 ? step : volume + step);
    return Transition{};
  };
  return {"VOLUME", raise, std::to_string(volume),
          [=](game::Direction direction) { set_to(volume + sign(direction) * step); }};
}

MenuItem choice_item(Context& context, Choice choice) {
  const Options& now = context.options;
  const ChoiceInfo info = info_of(choice, now);
  MenuItem item{std::string{info.label},
                {},
                info.value,
                [info, &context](game::Direction direction) { change(context, info, direction); }};
  if (choice == Choice::Sound)
    item.value = on_or_off(!now.muted && now.volume_percent > 0 &&
                           context.surroundings.silence == Silence::None);

  item.value = upper_case(item.value);
  return item;
}

MenuItem glyphs_item(Context& context) {
  const auto change = [&context](game::Direction direction) {
    std::vector<display::GlyphChoice> choices{std::nullopt};
    for (const render::Glyphs glyphs : render::all_glyphs) {
      if (glyphs <= context.surroundings.finest_possible && is_playable(context.size, glyphs))
        choices.emplace_back(glyphs);
    }
    choose_glyphs(context, next_of(choices, context.options.glyphs, direction));
  };
  return {"GLYPHS", {}, upper_case(text_of(context.options.glyphs)), change};
}

void choose_glyphs(Context& context, display::GlyphChoice glyphs) {
  context.options.glyphs = glyphs;
  context.need_frame(play::FrameNeed::AnswersKey);
  if (!context.terminal_kind.empty())
    remember(context, std::string{options::terminal_glyphs_prefix} + context.terminal_kind,
             text_of(glyphs));
}

void toggle_ascii(Context& context) {
  display::GlyphChoice& glyphs = context.options.glyphs;
  if (glyphs == render::Glyphs::Ascii) {
    glyphs = context.glyphs_before_ascii;
  } else {
    context.glyphs_before_ascii = std::exchange(glyphs, render::Glyphs::Ascii);
  }
  context.need_frame(play::FrameNeed::AnswersKey);
}

void toggle_latch(Context& context) {
  using input::KeyStyle;
  const KeyStyle style = context.options.assists.keys;
  if (style != KeyStyle::Latch) context.unlatched_keys = style;
  const KeyStyle next = style == KeyStyle::Latch ? context.unlatched_keys : KeyStyle::Latch;
  set(context, info_of(Choice::Keys, context.options), std::string{name_of(next)});
}

std::string status_words(const Options& options) {
  std::string words = std::string{options.assists.autofire ? " AUTO" : ""} +
                      (options.assists.keys == input::KeyStyle::Latch ? " LATCH" : "") +
                      (options.muted ? " MUTE" : "");
  return words.erase(0, 1);
}

} // namespace invaders::screens
