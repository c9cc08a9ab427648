#pragma once

#include "invaders/render/scene.hpp"

namespace invaders::render {

inline constexpr int lettering_rows = 4;

int lettering_scale(GridSize size);

/// A centred headline in big pixel letters. There are only the letters that the game needs.
void draw_lettering(Scene& scene, int row, std::string_view words, int scale);

} // namespace invaders::render
