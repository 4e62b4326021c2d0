#pragma once

#include <QTest>

/// Checks a RapidCheck property. Debian has RapidCheck for its own C++ library only, so other builds skip
/// these.
#ifdef PARLOR_HAS_RAPIDCHECK
#include <rapidcheck.h>
#define VERIFY_PROPERTY(...) QVERIFY(rc::check(__VA_ARGS__))
#else
#define VERIFY_PROPERTY(...) QSKIP("This build has no RapidCheck")
#endif
