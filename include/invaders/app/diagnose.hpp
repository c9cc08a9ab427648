#pragma once

#include "invaders/app/diagnosis.hpp"
#include "invaders/options/options.hpp"

namespace invaders::app {

/// Questions the terminal and opens the sound device, as a game would.
Diagnosis diagnose(const options::Options& options);

} // namespace invaders::app
