/* Keeps the capitals of a few countries in Parlor's hash map. It fails if any call answers unexpectedly. */
#include <parlor_hashmap.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void expect(parlor_hashmap_status status, parlor_hashmap_status expected, const char* action) {
    printf("%s: %s\n", action, parlor_hashmap_status_text(status));
    if (status != expected)
        exit(EXIT_FAILURE);
}

/* The value includes its closing zero, so that it comes back as a C string. */
static parlor_hashmap_status insert_text(parlor_hashmap* map, const char* key, const char* value) {
    return parlor_hashmap_insert(map, key, strlen(key), value, strlen(value) + 1);
}

int main(void) {
    const char* country = "Mongolia";
    char too_short[4];
    char* capital = NULL;
    size_t size = 0;
    int is_right = 0;

    parlor_hashmap* map = parlor_hashmap_create();
    expect(parlor_hashmap_reserve(map, 200), PARLOR_HASHMAP_OK, "reserve");
    expect(insert_text(map, "Peru", "Lima"), PARLOR_HASHMAP_OK, "insert Peru");
    expect(insert_text(map, country, "Ulaanbaatar"), PARLOR_HASHMAP_OK, "insert Mongolia");
    expect(insert_text(map, "Peru", "Cusco"), PARLOR_HASHMAP_KEY_EXISTS, "insert Peru again");

    /* A buffer that is too small is left alone, and `size` says how large it must be. */
    expect(parlor_hashmap_get_data(map, country, strlen(country), too_short, sizeof too_short, &size),
           PARLOR_HASHMAP_BUFFER_TOO_SMALL, "get into 4 bytes");
    capital = malloc(size);
    expect(parlor_hashmap_get_data(map, country, strlen(country), capital, size, NULL), PARLOR_HASHMAP_OK,
           "get");
    printf("The capital of %s is %s.\n", country, capital);

    expect(parlor_hashmap_delete(map, country, strlen(country)), PARLOR_HASHMAP_OK, "delete");
    expect(parlor_hashmap_find(map, country, strlen(country), NULL), PARLOR_HASHMAP_NOT_FOUND, "find");

    is_right = strcmp(capital, "Ulaanbaatar") == 0 && parlor_hashmap_size(map) == 1;
    free(capital);
    parlor_hashmap_destroy(map);
    return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
