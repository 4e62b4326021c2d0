#pragma once

#include "app/cli/common/output.h"

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace parlor::cli {

/// What `--encoding` names for all text that is read; empty to have it told from each file. Throws InputError
/// for an unknown name.
void nameInputEncoding(const std::string& encoding);
const std::string& inputEncoding();

/// A file's bytes; as UTF-8 if they are text in a named encoding. Throws InputError.
std::string readInput(const std::string& path, std::size_t byteLimit);

/// An InputError from `use` is printed with the file's name, and the other files still run. Returns the worst
/// status.
Status forEachPath(const std::vector<std::string>& paths,
                   const std::function<Status(const std::string& path)>& use);

/// The same with each file's bytes, or those of standard input for "-".
Status forEachFile(const std::vector<std::string>& paths, std::size_t byteLimit,
                   const std::function<Status(const std::string& path, std::string_view bytes)>& use);

} // namespace parlor::cli
