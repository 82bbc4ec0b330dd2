// Follows prelude.hpp where `long` has 32 bits. `widths.rs` gives the solution's own `long` and
// `size_t` 64 bits, as on LeetCode, so their limits must follow.
#undef LONG_MIN
#undef LONG_MAX
#undef ULONG_MAX
#undef SIZE_MAX
#define LONG_MIN LLONG_MIN
#define LONG_MAX LLONG_MAX
#define ULONG_MAX ULLONG_MAX
#define SIZE_MAX ULLONG_MAX

// The headers of Linux declare these too.
typedef unsigned int uint;
typedef unsigned short ushort;

namespace frogjump {
// What a call such as `size()` returned, in the type that it has on LeetCode.
template <class Size>
[[gnu::always_inline]] constexpr auto wide(Size size) {
    return std::conditional_t<std::is_same<Size, std::size_t>::value, unsigned long long, Size>(size);
}

// A hash table here may keep only the low half of a hash, so the high half is mixed into it.
constexpr unsigned long long folded(unsigned long long hash) { return hash ^ (hash >> 32) * 2654435761u; }
}  // namespace frogjump
