// Random numbers, checksums and encodings. The references are NumPy's generators and Python's own modules.
#include <stdint.h>

// Philox 4x64 with ten rounds.
__global__ void philox(uint64_t key, uint64_t* words) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    uint64_t c0 = i + 1, c1 = 0, c2 = 0, c3 = 0, k0 = key, k1 = 0;
    for (int round = 0; round < 10; round++, k0 += 0x9e3779b97f4a7c15, k1 += 0xbb67ae8584caa73b) {
        const uint64_t A = 0xd2e7470ee14c6c93, B = 0xca5a826395121157;
        uint64_t next0 = __umul64hi(B, c2) ^ c1 ^ k0, next2 = __umul64hi(A, c0) ^ c3 ^ k1;
        c1 = B * c2, c3 = A * c0, c0 = next0, c2 = next2;
    }
    ((ulonglong2*)words)[2 * i] = make_ulonglong2(c0, c1);
    ((ulonglong2*)words)[2 * i + 1] = make_ulonglong2(c2, c3);
}

struct Sfc64 {
    uint64_t a, b, c, counter;

    __device__ double uniform() {
        uint64_t word = a + b + counter++;
        a = b ^ b >> 11;
        b = c + (c << 3);
        c = (c << 24 | c >> 40) + word;
        return (word >> 11) * 0x1p-53;
    }
};

__global__ void box_muller(Sfc64* generators, double2* normals, int count) {
    Sfc64 generator = generators[threadIdx.x];
    for (int i = 0; i < count; i++) {
        double radius = sqrt(-2 * log(1 - generator.uniform())), turns = 2 * generator.uniform();
        normals[threadIdx.x * count + i] = {radius * cospi(turns), radius * sinpi(turns)};
    }
    generators[threadIdx.x] = generator;
}

__global__ void crc32(const uint8_t* messages, int length, uint32_t* checksums) {
    __shared__ uint32_t table[256];
    for (uint32_t byte = threadIdx.x; byte < 256; byte += blockDim.x) {
        uint32_t entry = byte;
        for (int bit = 0; bit < 8; bit++) entry = entry >> 1 ^ (entry & 1 ? 0xedb88320 : 0);
        table[byte] = entry;
    }
    __syncthreads();
    uint32_t crc = ~0u;
    for (int i = 0; i < length; i++)
        crc = table[(uint8_t)crc ^ messages[threadIdx.x * length + i]] ^ crc >> 8;
    checksums[threadIdx.x] = ~crc;
}

__device__ uint32_t rotate(uint32_t x, int by) { return __funnelshift_l(x, x, by); }
__device__ uint32_t swap_bytes(uint32_t x) { return __byte_perm(x, 0, 0x0123); }

// SHA-1 of messages of 32 bytes.
__global__ void sha1(const uint32_t* messages, uint32_t* digests) {
    uint32_t w[80] = {}, start[] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
    for (int i = 0; i < 8; i++) w[i] = swap_bytes(messages[threadIdx.x * 8 + i]);
    w[8] = 1u << 31, w[15] = 256;
    for (int i = 16; i < 80; i++) w[i] = rotate(w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 1);
    auto [a, b, c, d, e] = start;
    for (int i = 0; i < 80; i++) {
        uint32_t mixed = i < 20   ? ((b & c) | (~b & d)) + 0x5a827999
                         : i < 40 ? (b ^ c ^ d) + 0x6ed9eba1
                         : i < 60 ? ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc
                                  : (b ^ c ^ d) + 0xca62c1d6;
        uint32_t next = rotate(a, 5) + mixed + e + w[i];
        e = d, d = c, c = rotate(b, 30), b = a, a = next;
    }
    uint32_t end[] = {a, b, c, d, e};
    for (int i = 0; i < 5; i++) digests[threadIdx.x * 5 + i] = swap_bytes(start[i] + end[i]);
}

__global__ void base64(const uchar3* bytes, char4* text) {
    const char* alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uchar3 in = bytes[threadIdx.x];
    int bits = in.x << 16 | in.y << 8 | in.z;
    text[threadIdx.x] = make_char4(alphabet[bits >> 18], alphabet[bits >> 12 & 63], alphabet[bits >> 6 & 63],
                                   alphabet[bits & 63]);
}
