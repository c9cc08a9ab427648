#pragma once

#include "invaders/render/scene.hpp"

namespace invaders::render {

inline constexpr int headline_rows = 4;
inline constexpr int caption_rows = 3;

/// How many times their least size the headlines are.
int headline_scale(GridSize size);

/// Centred, in big pixel letters that look the same with any blocks. There are only the letters
/// that the game needs.
void draw_headline(Scene& scene, int row, std::string_view words);

/// Capitals and digits in smaller pixel letters, for large windows.
void draw_caption(Scene& scene, Place corner, std::string_view words, int scale, Ink ink);
int caption_columns(std::string_view words, int scale);

/// Centred on a cell: a caption where the window has room for the big score, and otherwise text.
void draw_label(Scene& scene, Place centre, std::string_view words, Ink ink);

} // namespace invaders::render
