// Sorting, merging and searching.

template <class T>
__device__ void exchange(T& a, T& b) {
    T value = a;
    a = b;
    b = value;
}

__global__ void bitonic(float* x) {
    extern __shared__ float keys[];
    unsigned t = threadIdx.x;
    keys[t] = x[blockIdx.x * blockDim.x + t];
    __syncthreads();
    for (unsigned size = 2; size <= blockDim.x; size *= 2)
        for (unsigned stride = size / 2; stride; stride /= 2) {
            unsigned partner = t ^ stride;
            if (partner > t && (keys[t] > keys[partner]) == !(t & size)) exchange(keys[t], keys[partner]);
            __syncthreads();
        }
    x[blockIdx.x * blockDim.x + t] = keys[t];
}

// Repeats until no thread of the block has swapped.
__global__ void odd_even(signed char* x, int n) {
    bool swapped;
    do {
        swapped = false;
        for (int phase = 0; phase < 2; phase++) {
            int i = 2 * threadIdx.x + phase;
            if (i + 1 < n && x[i] > x[i + 1]) exchange(x[i], x[i + 1]), swapped = true;
            __syncthreads();
        }
    } while (__syncthreads_or(swapped));
}

// A stable sort of 128 keys, a bit at a time.
__global__ void radix(const unsigned char* keys, int* order) {
    __shared__ int items[128], ones_in_warp[4];
    int t = threadIdx.x, item = t;
    for (int bit = 0; bit < 8; bit++) {
        bool one = keys[item] >> bit & 1;
        unsigned votes = __ballot_sync(~0u, one);
        if (t % 32 == 0) ones_in_warp[t / 32] = __popc(votes);
        __syncthreads();
        int ones_before = __popc(votes & ~(~0u << t % 32)), ones = 0;
        for (int warp = 0; warp < 4; warp++) {
            ones += ones_in_warp[warp];
            if (warp < t / 32) ones_before += ones_in_warp[warp];
        }
        items[one ? 128 - ones + ones_before : t - ones_before] = item;
        __syncthreads();
        item = items[t];
    }
    order[t] = item;
}

// Each thread finds its position on the merge path by bisection, and merges seven elements.
__global__ void merge(const double* a, int a_count, const double* b, int b_count, double* merged) {
    int start = 7 * (blockIdx.x * blockDim.x + threadIdx.x), end = min(start + 7, a_count + b_count);
    int low = max(0, start - b_count), high = min(start, a_count);
    while (low < high) {
        int middle = (low + high) / 2;
        if (a[middle] <= b[start - 1 - middle]) low = middle + 1;
        else high = middle;
    }
    for (int i = low, j = start - low; i + j < end;) {
        double* slot = merged + i + j;
        *slot = j == b_count || (i < a_count && a[i] <= b[j]) ? a[i++] : b[j++];
    }
}

// Each thread heap-sorts a row in its local memory.
__global__ void heapsort_rows(unsigned long long* rows, int row_count) {
    const int N = 37;
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= row_count) return;
    unsigned long long heap[N];
    memcpy(heap, rows + row * N, sizeof heap);
    for (int start = N / 2, end = N; end > 1;) {
        if (start > 0) start--;
        else exchange(heap[0], heap[--end]);
        for (int parent = start, child; (child = 2 * parent + 1) < end; parent = child) {
            if (child + 1 < end && heap[child] < heap[child + 1]) child++;
            if (heap[parent] >= heap[child]) break;
            exchange(heap[parent], heap[child]);
        }
    }
    memcpy(rows + row * N, heap, sizeof heap);
}
