#pragma once

#include "rig/process.hpp"

namespace invaders::rig {

/// The literal displays of a section of a manual page, so that tests run what readers type.
inline Words examples_in(const std::string& page, const std::string& section) {
  std::string text = read_file(page);
  text.erase(0, text.find(".Sh " + section));
  text.resize(std::min(text.size(), text.find("\n.Sh ")));
  for (std::size_t at = 0; (at = text.find("\\e", at)) != std::string::npos;)
    text.erase(++at, 1);

  Words examples;
  for (std::size_t at = 0; (at = text.find(".Bd -literal", at)) != std::string::npos;) {
    at = text.find('\n', at) + 1;
    examples.push_back(text.substr(at, text.find("\n.Ed", at) + 1 - at));
  }
  return examples;
}

} // namespace invaders::rig
