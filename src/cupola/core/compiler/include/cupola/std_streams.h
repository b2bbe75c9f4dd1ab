#pragma once
// Thrust's complex numbers and random number generators declare stream operators.
namespace std {
template <class, class> class basic_istream;
template <class, class> class basic_ostream;
}
