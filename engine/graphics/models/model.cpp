#include "childreader.h"

#include <tickwork/model.h>

#include <QFileInfo>

namespace tickwork {

Model loadModel(const std::filesystem::path& path)
{
    ModelData data = ChildReader::read(QFileInfo(path).filePath());

    std::vector<TexturePtr> textures;
    textures.reserve(data.pictures.size());
    for (ModelData::Picture& picture : data.pictures)
        textures.push_back(Texture::create(picture.size.x, picture.size.y, std::move(picture.rgba), picture.sampling));
    Model model{.lowest = data.lowest, .highest = data.highest, .warnings = std::move(data.warnings)};
    for (auto& [look, vertices, indices] : data.parts) {
        const TexturePtr texture = look.picture >= 0 ? textures.at(static_cast<std::size_t>(look.picture)) : nullptr;
        model.parts.push_back({Mesh::create(std::move(vertices), std::move(indices)),
                               {texture, look.lit, look.twoSided, look.alphaCutoff},
                               look.color});
    }
    return model;
}

void Model::addTo(Scene& scene, const Instance& placement) const
{
    const Color& tint = placement.color;
    for (const Part& part : parts) {
        Instance instance = placement;
        instance.color = {part.color.r * tint.r, part.color.g * tint.g, part.color.b * tint.b, part.color.a * tint.a};
        scene.add(part.mesh, instance, part.material);
    }
}

Parameter modelParameter(std::string name)
{
    return {.name = std::move(name),
            .help = QT_TRANSLATE_NOOP("games", "A glTF, GLB, OBJ, FBX, Collada, STL or PLY file."),
            .kind = Parameter::Kind::File,
            .extensions = {"gltf", "glb", "obj", "fbx", "dae", "stl", "ply"},
            .load = [](const std::filesystem::path& path) {
                const Model model = loadModel(path);
                return LoadResult{model, model.warnings};
            }};
}

} // namespace tickwork
