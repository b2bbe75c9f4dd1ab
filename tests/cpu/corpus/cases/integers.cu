// Integers of every width, and the bit intrinsics.

template <class T>
__device__ void operators(const long long* x, const long long* y, long long*& out) {
    T a = x[threadIdx.x], b = y[threadIdx.x], divisor = b == 0 || b == T(-1) ? 3 : b;
    int shift = b & (8 * sizeof(T) - 1);
    unsigned long long wide_a = a, wide_b = b;
    T results[] = {T(wide_a + wide_b), T(wide_a * wide_b), T(a / divisor),     T(a % divisor), T(a / 7),
                   T(a % 10),          T(a >> shift),      T(wide_a << shift), a < b ? a : b,  T(~a & b)};
    for (T result : results) out[threadIdx.x] = result, out += blockDim.x;
}

template <class... Types>
__device__ void for_each_type(const long long* x, const long long* y, long long* out) {
    (operators<Types>(x, y, out), ...);
}

__global__ void every_width(const long long* x, const long long* y, long long* out) {
    for_each_type<signed char, unsigned char, short, unsigned short, int, unsigned, long long,
              unsigned long long>(x, y, out);
}

__global__ void bits(const unsigned long long* x, unsigned long long* out) {
    unsigned long long wide = x[threadIdx.x];
    unsigned low = wide, high = wide >> 32;
    long long results[] = {__popc(low),
                           __popcll(wide),
                           __clz(low),
                           __clzll(wide),
                           __ffs(low),
                           __ffsll(wide),
                           __brev(low),
                           (long long)__brevll(wide),
                           __umulhi(low, high),
                           __usad(low, high, 0),
                           __uhadd(low, high),
                           __umul24(low, high),
                           __funnelshift_r(low, high, 13)};
    for (int i = 0; i < 13; i++) out[threadIdx.x * 13 + i] = results[i];
}

// Four bytes or two shorts in a word, as in video code.
__global__ void packed(const unsigned* x, const unsigned* y, unsigned* out) {
    unsigned a = x[threadIdx.x], b = y[threadIdx.x];
    unsigned results[] = {__vadd4(a, b),  __vaddus4(a, b),  __vabsdiffu4(a, b), __vavgu4(a, b),
                          __vmaxu4(a, b), __vcmpgtu4(a, b), __vsubss2(a, b),    __vmins2(a, b)};
    for (int i = 0; i < 8; i++) out[i * blockDim.x + threadIdx.x] = results[i];
}

// Numbers of 256 bits, multiplied in full.
__global__ void long_multiply(const unsigned long long (*x)[4], const unsigned long long (*y)[4],
                              unsigned long long (*products)[8]) {
    auto &a = x[threadIdx.x], &b = y[threadIdx.x];
    auto& product = products[threadIdx.x];
    for (int i = 0; i < 4; i++) {
        unsigned long long carry = 0;
        for (int j = 0; j < 4; j++) {
            unsigned long long low = a[i] * b[j] + carry;
            carry = __umul64hi(a[i], b[j]) + (low < carry);
            product[i + j] += low;
            carry += product[i + j] < low;
        }
        product[i + 4] = carry;
    }
}

__global__ void binary_gcd(const long long* x, const long long* y, long long* divisors) {
    long long a = x[threadIdx.x], b = y[threadIdx.x];
    int common_shift = __ffsll(a | b) - 1;
    a >>= __ffsll(a) - 1;
    while (b) {
        b >>= __ffsll(b) - 1;
        long long difference = llabs(a - b);
        a = min(a, b);
        b = difference;
    }
    divisors[threadIdx.x] = a << common_shift;
}

// Counts the ways to place the other queens, given the first one's column, by backtracking on bit masks.
__global__ void queens(int* total) {
    struct {
        unsigned columns, left, right, candidates;
    } rows[12];
    int n = blockDim.x, depth = 0;
    unsigned all = (1u << n) - 1;
    rows[0] = {0, 0, 0, 1u << threadIdx.x};
    while (depth >= 0) {
        auto& row = rows[depth];
        if (!row.candidates) {
            depth--;
            continue;
        }
        unsigned queen = row.candidates & -row.candidates;
        row.candidates ^= queen;
        unsigned columns = row.columns | queen, left = (row.left | queen) << 1,
                 right = (row.right | queen) >> 1;
        if (columns == all) atomicAdd(total, 1);
        else rows[++depth] = {columns, left, right, all & ~(columns | left | right)};
    }
}
