#include "gpucache.h"

#include <QImage>

namespace tickwork {

GpuMesh::GpuMesh(const Mesh& mesh) : indexCount(static_cast<GLsizei>(mesh.indices().size()))
{
    const auto upload = [](GLenum target, const GlBuffer& buffer, auto values) {
        gl().glBindBuffer(target, buffer.name());
        gl().glBufferData(target, static_cast<GLsizeiptr>(values.size_bytes()), values.data(), GL_STATIC_DRAW);
    };
    gl().glBindVertexArray(array.name());
    upload(GL_ARRAY_BUFFER, vertices, mesh.vertices());
    upload(GL_ELEMENT_ARRAY_BUFFER, indices, mesh.indices());
    setAttribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    setAttribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    setAttribute(2, 2, sizeof(Vertex), offsetof(Vertex, uv));
    setAttribute(3, 4, sizeof(Vertex), offsetof(Vertex, color));
}

void pointAtInstances(std::size_t first)
{
    const std::size_t start = first * sizeof(Instance);
    setAttribute(4, 3, sizeof(Instance), start + offsetof(Instance, position), 1);
    setAttribute(5, 4, sizeof(Instance), start + offsetof(Instance, rotation), 1);
    setAttribute(6, 3, sizeof(Instance), start + offsetof(Instance, scale), 1);
    setAttribute(7, 4, sizeof(Instance), start + offsetof(Instance, color), 1);
}

void pointAtRegions(std::size_t first)
{
    setAttribute(8, 4, sizeof(Region), first * sizeof(Region), 1);
}

GpuTexture::GpuTexture(const Texture& source)
{
    constexpr int alwaysFits = 1024;
    GLint largest = 0;
    gl().glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    QImage image(source.rgba().data(), source.width(), source.height(), QImage::Format_RGBA8888);
    if (std::max(source.width(), source.height()) > largest)
        image = image.scaled(std::min(source.width(), largest), std::min(source.height(), largest));

    gl().glBindTexture(GL_TEXTURE_2D, texture.name());
    for (;; image = image.scaled((image.size() / 2).expandedTo({1, 1}))) {
        gl().glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image.width(), image.height(), 0, GL_RGBA,
                          GL_UNSIGNED_BYTE, image.constBits());
        gl().glGenerateMipmap(GL_TEXTURE_2D);
        if (std::max(image.width(), image.height()) <= alwaysFits || gl().glGetError() != GL_OUT_OF_MEMORY)
            break;
    }
    const Sampling sampling = source.sampling();
    const bool isSharp = sampling.filter == Filter::Nearest;
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, isSharp ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, isSharp ? GL_NEAREST : GL_LINEAR);
    const auto modeOf = [](Wrap wrap) {
        return wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : wrap == Wrap::Mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
    };
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, modeOf(sampling.wrapX));
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, modeOf(sampling.wrapY));
}

} // namespace tickwork
