// Histograms, and the other uses of atomic operations.

__global__ void histogram(const unsigned char* bytes, unsigned* counts, size_t n) {
    __shared__ unsigned bins[256];
    for (int bin = threadIdx.x; bin < 256; bin += blockDim.x) bins[bin] = 0;
    __syncthreads();
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        atomicAdd(&bins[bytes[i]], 1);
    __syncthreads();
    for (int bin = threadIdx.x; bin < 256; bin += blockDim.x) atomicAdd(&counts[bin], bins[bin]);
}

__global__ void weighted_histogram(const float* x, const float* weights, float* singles, double* doubles) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int bin = min(max((int)floorf(x[i] * 4) + 8, 0), 15);
    atomicAdd(singles + bin, weights[i]);
    atomicAdd(doubles + bin, (double)weights[i]);
}

__global__ void integer_atomics(const long long* x, int* ints, unsigned* uints, long long* longs) {
    long long wide = x[blockIdx.x * blockDim.x + threadIdx.x];
    int narrow = (int)wide;
    atomicAdd(&ints[0], narrow);
    atomicSub(&ints[1], narrow);
    atomicMin(&ints[2], narrow);
    atomicMax(&ints[3], narrow);
    atomicXor(&ints[4], narrow);
    atomicOr(&ints[5], 1 << (narrow & 30));
    atomicAnd(&ints[6], ~(1 << (narrow & 30)));
    atomicMax(&uints[0], (unsigned)narrow);
    atomicInc(&uints[1], 16);
    atomicDec(&uints[2], 16);
    atomicMin(&longs[0], wide);
    atomicMax((unsigned long long*)&longs[1], (unsigned long long)wide);
    atomicAdd_system((unsigned long long*)&longs[2], (unsigned long long)wide);
    atomicXor((unsigned long long*)&longs[3], (unsigned long long)wide);
}

__global__ void float_maximum(const float* x, float* maximum) {
    float value = x[blockIdx.x * blockDim.x + threadIdx.x];
    int *cell = (int*)maximum, observed = *cell, assumed;
    do {
        assumed = observed;
        observed = atomicCAS(cell, assumed, __float_as_int(fmaxf(value, __int_as_float(assumed))));
    } while (observed != assumed);
}

// Adjacent counters share a word, so a compare-and-swap that is too wide loses increments.
__global__ void short_counters(const int* bins, unsigned short* counts) {
    unsigned short *cell = counts + bins[blockIdx.x * blockDim.x + threadIdx.x], assumed = 0, observed;
    while ((observed = atomicCAS(cell, assumed, (unsigned short)(assumed + 1))) != assumed)
        assumed = observed;
}

// Open addressing. Zero marks a free slot.
__global__ void count_keys(const unsigned long long* keys, unsigned long long* table, int* counts,
                           int slots) {
    unsigned long long key = keys[blockIdx.x * blockDim.x + threadIdx.x];
    for (int slot = key * 0x9e3779b97f4a7c15ull % slots;; slot = (slot + 1) % slots) {
        unsigned long long occupant = atomicCAS(&table[slot], 0ull, key);
        if (occupant == 0 || occupant == key) {
            atomicAdd(&counts[slot], 1);
            return;
        }
    }
}

__global__ void push_list_nodes(int* head, int* next) {
    int node = blockIdx.x * blockDim.x + threadIdx.x;
    next[node] = atomicExch(head, node);
}

__device__ int root(const volatile int* parents, int node) {
    while (parents[node] != node) node = parents[node];
    return node;
}

__global__ void merge_components(const int2* edges, int* parents) {
    int2 edge = edges[blockIdx.x * blockDim.x + threadIdx.x];
    for (;;) {
        int a = root(parents, edge.x), b = root(parents, edge.y);
        if (a == b || atomicCAS(&parents[max(a, b)], max(a, b), min(a, b)) == max(a, b)) break;
    }
}

__global__ void label_components(const int* parents, int* labels) {
    labels[threadIdx.x] = root(parents, threadIdx.x);
}
