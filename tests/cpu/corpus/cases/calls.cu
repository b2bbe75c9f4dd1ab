// Calls that are not inlined: recursion, function pointers, virtual functions, and the device's C library.

__device__ int binomial(int n, int k) {
    return k == 0 || k == n ? 1 : binomial(n - 1, k - 1) + binomial(n - 1, k);
}

__global__ void pascal_row(int* row) { row[threadIdx.x] = binomial(blockDim.x - 1, threadIdx.x); }

// Each call passes a pointer into its own stack frame to the next.
__device__ void tree_sum(const int* x, int n, int* sum) {
    if (n == 1) {
        *sum = *x;
        return;
    }
    int halves[2];
    tree_sum(x, n / 2, &halves[0]);
    tree_sum(x + n / 2, n - n / 2, &halves[1]);
    *sum = halves[0] + halves[1];
}

__global__ void recursive_prefix_sums(const int* x, int* sums) {
    tree_sum(x, threadIdx.x + 1, sums + threadIdx.x);
}

// A barrier at every level of a recursion.
__device__ __noinline__ int fold(int* values, int n) {
    __syncthreads();
    if (n == 1) return values[0];
    if (threadIdx.x < n / 2) values[threadIdx.x] += values[threadIdx.x + n / 2];
    int thread_value = threadIdx.x == n ? 1 : 0;
    return fold(values, n / 2) ^ thread_value;
}

__global__ void recursive_barriers(int* x) {
    __shared__ int values[64];
    values[threadIdx.x] = x[threadIdx.x];
    x[threadIdx.x] = fold(values, 64);
}

__device__ float add(float a, float b) { return a + b; }
__device__ float multiply(float a, float b) { return a * b; }
__device__ float larger(float a, float b) { return fmaxf(a, b); }
__device__ float (*operations[])(float, float) = {add, multiply, larger};

__global__ void function_table(const int* choices, const float* a, float* b) {
    int i = threadIdx.x;
    b[i] = operations[choices[i]](a[i], b[i]);
}

struct Shape {
    __device__ virtual double area() const = 0;
    __device__ virtual ~Shape() {}
};

struct Square : Shape {
    double side;
    __device__ Square(double side) : side(side) {}
    __device__ double area() const override { return side * side; }
};

struct Triangle : Shape {
    float base, height;
    __device__ Triangle(float base, float height) : base(base), height(height) {}
    __device__ double area() const override { return 0.5 * base * height; }
};

// The objects outlive the launch that allocates them.
__global__ void make_shapes(const float* sizes, Shape** shapes) {
    float size = sizes[threadIdx.x];
    if (size < 0.5f) shapes[threadIdx.x] = new Square(size);
    else shapes[threadIdx.x] = new Triangle(size, 3);
}

__global__ void measure_shapes(Shape** shapes, double* areas) {
    areas[threadIdx.x] = shapes[threadIdx.x]->area();
    delete shapes[threadIdx.x];
}

struct Node {
    int digit;
    Node* next;
};

__global__ void reverse_digits(int* numbers) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, reversed = 0;
    Node* list = nullptr;
    for (int rest = numbers[i]; rest; rest /= 10) {
        Node* node = (Node*)malloc(sizeof(Node));
        *node = {rest % 10, list};
        list = node;
    }
    for (int weight = 1; list; weight *= 10) {
        Node* next = list->next;
        reversed += weight * list->digit;
        free(list);
        list = next;
    }
    numbers[i] = reversed;
}

struct Summary {
    char sign;
    double total;
    short extremes[2];
};

// Takes a generic pointer to any state space, and returns a struct.
__device__ __noinline__ Summary summarize(const short* values, int n) {
    Summary summary = {0, 0, {values[0], values[0]}};
    for (int i = 0; i < n; i++) {
        summary.total += values[i];
        summary.extremes[0] = min(summary.extremes[0], values[i]);
        summary.extremes[1] = max(summary.extremes[1], values[i]);
    }
    summary.sign = summary.total < 0 ? -1 : 1;
    return summary;
}

__constant__ short PRIMES[8] = {2, 3, 5, 7, 11, 13, 17, 19};

__global__ void generic_address_space(const short* x, int4* out) {
    __shared__ short shared[8];
    short local[8];
    for (int i = 0; i < 8; i++) local[i] = x[8 + i];
    for (int i = threadIdx.x; i < 8; i += blockDim.x) shared[i] = x[16 + i];
    __syncthreads();
    const short* sources[] = {x, local, shared, PRIMES};
    Summary summary = summarize(sources[threadIdx.x], 8);
    out[threadIdx.x] = {(signed char)summary.sign, (int)summary.total, summary.extremes[0],
                        summary.extremes[1]};
}

__global__ void report(const int* counts, const float* levels) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    assert(counts[i] != 0);
    printf("%02d: %+5d %#x %lld|%-8.3f|%e %g %s %c 100%%\n", i, counts[i], abs(counts[i]),
           counts[i] * (1ll << 40), levels[i], levels[i], (double)levels[i], i % 2 ? "odd" : "even", 'a' + i);
}

// `kinds` has the type of each variadic argument: an int, a long long or a double.
__device__ __noinline__ double sum_of(const char* kinds, ...) {
    va_list rest;
    va_start(rest, kinds);
    double sum = 0;
    for (; *kinds; kinds++) {
        if (*kinds == 'i') sum += va_arg(rest, int);
        else if (*kinds == 'l') sum += va_arg(rest, long long);
        else sum += va_arg(rest, double);
    }
    va_end(rest);
    return sum;
}

__global__ void variadic(const int* x, double* sums) {
    int value = x[threadIdx.x];
    sums[threadIdx.x] = sum_of("idl", value, value * 0.25f, value * (1ll << 32)) + sum_of("");
}
