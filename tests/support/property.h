#pragma once

#ifndef _WIN32
#include <rapidcheck.h>

#include <iostream>

namespace testing {

/// Checks a property on the same generated cases in every run.
template <typename Property>
bool holds(Property property)
{
    rc::detail::TestParams parameters;
    parameters.seed = 20;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);
    const bool passed = result.template is<rc::detail::SuccessResult>();
    if (!passed)
        rc::detail::printResultMessage(result, std::cerr);
    return passed;
}

} // namespace testing
#endif
