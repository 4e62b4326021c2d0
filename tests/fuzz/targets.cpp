#include "tests/fuzz/targets.h"

#include "core/common/save_file.h"
#include "tests/fuzz/readers.h"

#include <filesystem>
#include <fmt/format.h>
#include <fstream>
#include <set>
#include <sstream>

namespace parlor::fuzz {
namespace {

std::optional<std::string> readOrRefuse(const Reader& reader, std::string_view bytes) {
    try {
        return reader.read(bytes);
    } catch (const InputError& error) {
        if (error.message().text().empty())
            throw std::logic_error("It refuses without a reason");
        return std::nullopt;
    }
}

void addFiles(const std::filesystem::path& path, std::set<std::string>& seeds) {
    if (is_directory(path)) {
        for (const auto& entry : std::filesystem::directory_iterator(path))
            addFiles(entry.path(), seeds);
    } else if (exists(path)) {
        std::ostringstream bytes;
        bytes << std::ifstream(path, std::ios::binary).rdbuf();
        seeds.insert(bytes.str());
    }
}

} // namespace

std::vector<std::string> targetNames() {
    std::vector<std::string> names;
    for (const Reader& reader : readers()) {
        if (names.empty() || names.back() != reader.target())
            names.emplace_back(reader.target());
    }
    return names;
}

std::string faultOf(std::string_view target, std::string_view bytes) {
    for (const Reader& reader : readers()) {
        if (reader.target() != target)
            continue;
        std::optional<std::string> written;
        try {
            written = readOrRefuse(reader, bytes);
            if (!written || !reader.readsBack)
                continue;
            if (const std::string again = reader.read(*written); again != *written)
                return fmt::format("{} wrote\n{}\nand read that as\n{}", reader.name, *written, again);
        } catch (const std::exception& error) {
            return fmt::format("{} threw: {}{}", reader.name, error.what(),
                               written ? "\non what it wrote:\n" + *written : "");
        }
    }
    return {};
}

std::vector<std::string> seedsOf(std::string_view target) {
    const std::filesystem::path data = PARLOR_SOURCE_DIR "/tests/data";
    std::set<std::string> seeds;
    if (target == "routing") {
        constexpr std::size_t longestSeed = 2000;
        addFiles(data, seeds);
        std::erase_if(seeds, [](const std::string& seed) { return seed.size() > longestSeed; });
    }
    addFiles(data / target, seeds);
    addFiles(data / "findings" / target, seeds);
    addFiles(data / "saves" / "v1" / (std::string(target) + ".json"), seeds);
    if (target == "pixels") {
        // A drawing is too long to keep twice.
        std::set<std::string> save;
        addFiles(data / "saves" / "v1" / "pixels.json", save);
        seeds.insert(readString(readSaveFile(*save.begin()).state["drawing"], "start"));
    }
    for (const std::string& seed : std::set(seeds)) {
        for (const Reader& reader : readers()) {
            if (reader.target() == target && reader.readsBack)
                seeds.insert(readOrRefuse(reader, seed).value_or(seed));
        }
    }
    return {seeds.begin(), seeds.end()};
}

} // namespace parlor::fuzz
