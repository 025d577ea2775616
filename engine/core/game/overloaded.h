#pragma once

namespace tickwork {

/// Joins lambdas into one visitor for `std::visit`, which then fails to compile if an alternative has no handler.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace tickwork
