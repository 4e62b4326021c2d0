#include "core/hashmap/parlor_hashmap.h"

#include "core/common/hash_map.h"

#include <new>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

// NOLINTBEGIN(readability-identifier-naming): the names are those of the C header.
struct parlor_hashmap {
    parlor::HashMap<std::string, std::string> entries;
};

namespace {

bool pointsToBytes(const void* bytes, size_t size) {
    return bytes != nullptr || size == 0;
}

std::string_view asBytes(const void* bytes, size_t size) {
    return {static_cast<const char*>(bytes), size};
}

/// No exception may cross into C.
parlor_hashmap_status allocating(auto change) {
    try {
        return change();
    } catch (const std::bad_alloc&) {
        return PARLOR_HASHMAP_OUT_OF_MEMORY;
    } catch (const std::length_error&) {
        return PARLOR_HASHMAP_OUT_OF_MEMORY;
    }
}

/// Sets `value` when the answer is OK.
parlor_hashmap_status findValue(const parlor_hashmap* map, const void* key, size_t key_size,
                                std::string_view& value) {
    if (map == nullptr || !pointsToBytes(key, key_size))
        return PARLOR_HASHMAP_INVALID_ARGUMENT;
    const std::string* found = map->entries.find(asBytes(key, key_size));
    if (found == nullptr)
        return PARLOR_HASHMAP_NOT_FOUND;
    value = *found;
    return PARLOR_HASHMAP_OK;
}

} // namespace

parlor_hashmap* parlor_hashmap_create() {
    return new (std::nothrow) parlor_hashmap;
}

void parlor_hashmap_destroy(parlor_hashmap* map) {
    delete map;
}

parlor_hashmap_status parlor_hashmap_reserve(parlor_hashmap* map, size_t count) {
    if (map == nullptr)
        return PARLOR_HASHMAP_INVALID_ARGUMENT;
    return allocating([&] {
        map->entries.reserve(count);
        return PARLOR_HASHMAP_OK;
    });
}

size_t parlor_hashmap_size(const parlor_hashmap* map) {
    return map == nullptr ? 0 : map->entries.size();
}

parlor_hashmap_status parlor_hashmap_insert(parlor_hashmap* map, const void* key, size_t key_size,
                                            const void* value, size_t value_size) {
    if (map == nullptr || !pointsToBytes(key, key_size) || !pointsToBytes(value, value_size))
        return PARLOR_HASHMAP_INVALID_ARGUMENT;
    return allocating([&] {
        const bool isNew =
            map->entries.insert(asBytes(key, key_size), std::string(asBytes(value, value_size))).isNew;
        return isNew ? PARLOR_HASHMAP_OK : PARLOR_HASHMAP_KEY_EXISTS;
    });
}

parlor_hashmap_status parlor_hashmap_set(parlor_hashmap* map, const void* key, size_t key_size,
                                         const void* value, size_t value_size) {
    if (map == nullptr || !pointsToBytes(key, key_size) || !pointsToBytes(value, value_size))
        return PARLOR_HASHMAP_INVALID_ARGUMENT;
    return allocating([&] {
        // Copied first, so that running out of memory cannot leave a new key with no value.
        std::string copy(asBytes(value, value_size));
        map->entries[asBytes(key, key_size)] = std::move(copy);
        return PARLOR_HASHMAP_OK;
    });
}

parlor_hashmap_status parlor_hashmap_find(const parlor_hashmap* map, const void* key, size_t key_size,
                                          size_t* value_size) {
    std::string_view value;
    const parlor_hashmap_status status = findValue(map, key, key_size, value);
    if (value_size != nullptr)
        *value_size = value.size();
    return status;
}

parlor_hashmap_status parlor_hashmap_get_data(const parlor_hashmap* map, const void* key, size_t key_size,
                                              void* buffer, size_t buffer_size, size_t* value_size) {
    std::string_view value;
    const parlor_hashmap_status status = pointsToBytes(buffer, buffer_size)
                                             ? findValue(map, key, key_size, value)
                                             : PARLOR_HASHMAP_INVALID_ARGUMENT;
    if (value_size != nullptr)
        *value_size = value.size();
    if (value.size() > buffer_size)
        return PARLOR_HASHMAP_BUFFER_TOO_SMALL;
    if (!value.empty())
        value.copy(static_cast<char*>(buffer), value.size());
    return status;
}

parlor_hashmap_status parlor_hashmap_delete(parlor_hashmap* map, const void* key, size_t key_size) {
    if (map == nullptr || !pointsToBytes(key, key_size))
        return PARLOR_HASHMAP_INVALID_ARGUMENT;
    return map->entries.erase(asBytes(key, key_size)) ? PARLOR_HASHMAP_OK : PARLOR_HASHMAP_NOT_FOUND;
}

const char* parlor_hashmap_status_text(parlor_hashmap_status status) {
    switch (status) {
    case PARLOR_HASHMAP_OK: return "done";
    case PARLOR_HASHMAP_NOT_FOUND: return "the key is not in the map";
    case PARLOR_HASHMAP_KEY_EXISTS: return "the key is in the map already";
    case PARLOR_HASHMAP_BUFFER_TOO_SMALL: return "the buffer is too small for the value";
    case PARLOR_HASHMAP_INVALID_ARGUMENT: return "a pointer is NULL";
    case PARLOR_HASHMAP_OUT_OF_MEMORY: return "there is not enough memory";
    }
    return "unknown status";
}
// NOLINTEND(readability-identifier-naming)
