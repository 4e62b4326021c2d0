#include "core/text/foreign_formats.h"

#include <algorithm>

namespace parlor {

Message nameOfForeignFormat(std::string_view start) {
    using namespace std::string_view_literals;
    constexpr std::size_t bytesLookedAt = 8192;
    start = start.substr(0, bytesLookedAt);
    const auto has = [start](std::string_view mark) { return start.find(mark) != start.npos; };
    const auto at = [start](std::size_t place, std::string_view mark) {
        return start.substr(std::min(place, start.size())).starts_with(mark);
    };
    if (at(0, "%PDF-"))
        return Message("a PDF");
    if (at(0, "{\\rtf"))
        return Message("an RTF document");
    // The rest are binary, and a text may happen to spell one of their marks.
    if (std::ranges::none_of(start,
                             [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); }))
        return {};
    if (at(0, "PK\3\4")) {
        return has("xl/")                  ? Message("an Excel workbook")
               : has("word/")              ? Message("a Word document")
               : has("oasis.opendocument") ? Message("an OpenDocument file")
                                           : Message("a ZIP archive");
    }
    struct Signature {
        std::size_t place;
        std::string_view mark;
        Message name;
    };
    static const std::vector<Signature> signatures{

        {0, "\xD0\xCF\x11\xE0", Message("an old Excel or Word file")},
        {0, "\x1F\x8B\x08", Message("a gzip archive")},
        {4, "1AY&SY", Message("a bzip2 archive")},
        {0,
         "\xFD"
         "7zXZ",
         Message("an xz archive")},
        {0, "\x28\xB5\x2F\xFD", Message("a Zstandard archive")},
        {0, "7z\xBC\xAF", Message("a 7-Zip archive")},
        {0, "Rar!\x1A", Message("a RAR archive")},
        {257, "ustar\0"sv, Message("a tar archive")},
        {0, "SQLite format 3", Message("an SQLite database")},
        {0, "Scid.si", Message("a Scid database")},
        {0,
         "\x7F"
         "ELF",
         Message("a program")},
        {0, "MZ\x90", Message("a program")},
        {0, "\x89PNG", Message("a PNG picture")},
        {0, "\xFF\xD8\xFF", Message("a JPEG picture")},
        {0, "GIF87a", Message("a GIF picture")},
        {0, "GIF89a", Message("a GIF picture")},
        {8, "WEBPVP8", Message("a WebP picture")},
        {0, "II*\0"sv, Message("a TIFF picture")},
        {0, "MM\0*"sv, Message("a TIFF picture")},
        {0, "8BPS\0"sv, Message("a Photoshop picture")},
        {4, "ftyphei", Message("a HEIC photo")},
        {4, "ftypavif", Message("an AVIF picture")},
        {4, "ftyp", Message("a video")}};
    const auto found =
        std::ranges::find_if(signatures, [&](const Signature& each) { return at(each.place, each.mark); });
    return found == signatures.end() ? Message() : found->name;
}

} // namespace parlor
