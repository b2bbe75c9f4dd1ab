/* The few OpenGL types that the interop headers use. */
typedef unsigned int GLenum;
typedef unsigned int GLuint;
