#include "core/campus/board.h"

namespace parlor::campus {
namespace {

std::vector<Square> standardSquares() {
    using enum Square::Kind;
    return {
        {"Main Gate", Start},
        {"Bike Shed", Property, "Back Lot", 50, 5},
        {"Campus Mail", Mail},
        {"Laundry", Property, "Back Lot", 70, 7},
        {"Tuition Due", Fee},
        {"South Shuttle", Shuttle, "Shuttles", 180, 24},
        {"Pottery Studio", Property, "Arts", 90, 9},
        {"Contingency", Contingency},
        {"Music Rooms", Property, "Arts", 110, 11},
        {"Little Theatre", Property, "Arts", 130, 14},
        {"Home", Home},
        {"Noodle Bar", Property, "Dining", 135, 15},
        {"Boiler House", Utility, "Utilities", 160, 21},
        {"Coffee Cart", Property, "Dining", 145, 16},
        {"Dining Hall", Property, "Dining", 165, 19},
        {"West Shuttle", Shuttle, "Shuttles", 180, 24},
        {"Tennis Courts", Property, "Sports", 175, 20},
        {"Campus Mail", Mail},
        {"Boat House", Property, "Sports", 185, 22},
        {"Stadium", Property, "Sports", 205, 25},
        {"The Lawn", Rest},
        {"Map Room", Property, "Letters", 215, 26},
        {"Contingency", Contingency},
        {"Poetry House", Property, "Letters", 225, 27},
        {"Library", Property, "Letters", 250, 31},
        {"North Shuttle", Shuttle, "Shuttles", 180, 24},
        {"Wind Tunnel", Property, "Engineering", 255, 32},
        {"Robot Lab", Property, "Engineering", 270, 34},
        {"Server Room", Utility, "Utilities", 160, 21},
        {"Machine Shop", Property, "Engineering", 285, 37},
        {"Go Home", GoHome},
        {"Fossil Hall", Property, "Sciences", 295, 38},
        {"Herb Garden", Property, "Sciences", 310, 40},
        {"Campus Mail", Mail},
        {"Star Dome", Property, "Sciences", 330, 44},
        {"East Shuttle", Shuttle, "Shuttles", 180, 24},
        {"Contingency", Contingency},
        {"Clock Tower", Property, "Old Quad", 370, 52},
        {"Late Fees", Fee},
        {"Great Hall", Property, "Old Quad", 420, 62},
    };
}

} // namespace

Board standardBoard() {
    using enum Card::Action;
    return {.name = "Parlor Campus",
            .squares = standardSquares(),
            .contingency = {{"Visitors are waiting for you", GoTo, 0},
                            {"You have caught a cold", GoHome},
                            {"You skipped breakfast", GoTo, 11},
                            {"Your essay is due tomorrow", GoTo, 24},
                            {"You are to receive a prize", GoTo, 39},
                            {"The field trip is leaving", GoTo, 5},
                            {"It starts to rain", NextShuttle, 0, 2},
                            {"The caretaker needs a hand", NextUtility},
                            {"You dropped your keys", Move, -3},
                            {"A quiet day", Stay, 0, 6}},
            .mail = {{"A parcel is waiting", GoTo, 0},
                     {"Your family misses you", GoHome},
                     {"Only leaflets", Stay, 0, 14}}};
}

} // namespace parlor::campus
