find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(pugixml REQUIRED)
# Its packages ship no CMake file.
find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)

parlor_write_registry(all_games.h core/play/match.h "std::unique_ptr<Match>" allGames core/<id>/match.h
    "#include \"core/<id>/match.h\"" "std::make_unique<<id>::Match>()")
add_library(parlor_core STATIC)
add_library(Parlor::core ALIAS parlor_core)
if(CMAKE_BUILD_TYPE STREQUAL "Release")
    # A compiler limits inlining by the file, and one game's code must not change another's speed.
    set_target_properties(parlor_core PROPERTIES PARLOR_FILE_A_FOLDER ON)
endif()
parlor_add_folders(parlor_core base text grid picture play ${PARLOR_SUBJECTS})
# HashMap serves other subjects too, so a build without its tab still needs its allocator.
target_sources(parlor_core PRIVATE hashmap/table_allocator.cpp)
target_include_directories(parlor_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_compile_features(parlor_core PUBLIC cxx_std_20)
target_link_libraries(parlor_core
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float> Iconv::Iconv pugixml::pugixml ${UCHARDET_LIBRARY})
target_include_directories(parlor_core SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
target_precompile_headers(parlor_core PRIVATE ${PARLOR_STANDARD_HEADERS})

# A target of its own, so that a program that only wants the games needs no SQLite.
if(NOT PARLOR_CORE_ONLY)
    find_package(SQLite3 3.35 REQUIRED)
    add_library(parlor_shelf STATIC)
    parlor_add_folders(parlor_shelf shelf)
    target_link_libraries(parlor_shelf PUBLIC parlor_core PRIVATE SQLite::SQLite3)
    set_target_properties(SQLite::SQLite3 PROPERTIES IMPORTED_GLOBAL TRUE)
endif()

# A subject that builds more than its share of the library says so in a file of its own.
foreach(subject IN LISTS PARLOR_SUBJECTS)
    include(${CMAKE_CURRENT_SOURCE_DIR}/${subject}/targets.cmake OPTIONAL)
endforeach()
