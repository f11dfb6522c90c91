package dev.rayscope.topics.normalmaps;

import dev.rayscope.assets.Tangents;
import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.Shapes;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.shading.HeightField;
import dev.rayscope.core.shading.Surfaces;
import dev.rayscope.lesson.Memo;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.figure.Frames;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes and remembers what is slow to make: patterns, meshes with tangents, and pictures. */
final class Workshop {
    private static final Model WALL =
            new Model("wall", Shapes.grid(24, 1, (u, v) -> new Vec3(2 * u - 1, 1 - 2 * v, 0)));
    private static final Model BALL = new Model(
            "ball",
            Shapes.grid(48, 24, Shapes::onSphere)
                    .mapped(vertex -> vertex.withUv(
                            new Vec2(3 * vertex.uv().x(), 1.5 * vertex.uv().y()))));

    final Frames frames = new Frames();
    private final Memo<List<Object>, Relief> patterns = new Memo<>(2);
    private final Memo<Model, Mesh> prepared = new Memo<>(32);
    private final Memo<List<Object>, Mesh> changed = new Memo<>(32);
    private final Memo<List<Object>, Mesh> displaced = new Memo<>(4);
    private final Memo<Integer, List<Model>> samples = new Memo<>(2);

    Relief pattern(Values values) {
        String name = NormalMapsTopic.PATTERN.in(values);
        double depth = NormalMapsTopic.DEPTH.in(values);
        return patterns.get(List.of(name, depth), () -> Relief.of(name, depth));
    }

    /** The model's drawn mesh, with UVs and tangents even if its file had none, and bent by so many degrees. */
    Mesh surface(Model model, double bend) {
        Mesh flat = prepared.get(
                model,
                () -> Tangents.completed(
                        Surfaces.hasUvs(model.drawn()) ? model.drawn() : Surfaces.boxMapped(model.drawn())));
        return changed.get(List.of(flat, bend), () -> Surfaces.bent(flat, bend));
    }

    Mesh displaced(Mesh surface, HeightField heights) {
        return displaced.get(List.of(surface, heights), () -> Surfaces.displaced(surface, heights));
    }

    /** The surface with an image for its colours, for the outside view. */
    Mesh wearing(Mesh surface, Function<Material, Bitmap> image) {
        List<Object> key = Stream.<Object>concat(
                        Stream.of(surface), surface.parts().stream().map(part -> image.apply(part.material())))
                .toList();
        return changed.get(key, () -> surface.withMaterials(material -> new Material(0xFFFFFF, image.apply(material))));
    }

    /** A plane, a sphere and a bent plane, twice over, in the lesson's convention and viewport. */
    Scene samples(Scene like, double bend) {
        List<Model> models = samples.get(
                (int) bend, () -> List.of(WALL, BALL, new Model("bent", Surfaces.bent(surface(WALL, 0), (int) bend))));
        List<SceneObject> objects = IntStream.range(0, 6)
                .mapToObj(i -> new SceneObject(
                        (i < 3 ? "tangent " : "object ") + models.get(i % 3).source(),
                        models.get(i % 3),
                        Placement.IDENTITY.withPosition(new Vec3(2.2 * (i % 3 - 1), i < 3 ? 1.1 : -1.4, 0)),
                        true))
                .toList();
        Lens lens = new Lens.Orthographic(Math.max(5.2, 6.9 / like.viewport().aspect()), 1, 20);
        return new Scene(
                        Convention.OPENGL,
                        like.viewport(),
                        new Camera(new Vec3(0, 0, 10), Vec3.ZERO, Vec3.Y, lens),
                        objects)
                .rewrittenFor(like.convention());
    }
}
