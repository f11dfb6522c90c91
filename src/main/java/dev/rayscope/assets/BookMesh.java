package dev.rayscope.assets;

import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.MeshBuilder;
import java.io.IOException;
import java.io.InputStream;

/** The book's .txt meshes: two counts, then positions with normals, then indices that count from zero. */
final class BookMesh {
    private BookMesh() {}

    static Mesh read(String file, InputStream stream) throws IOException {
        BookWords words = new BookWords(file, stream);
        long vertices = words.count("VertexCount");
        long triangles = words.count("TriangleCount");
        words.requireWithinLimits(triangles, vertices);

        MeshBuilder mesh = new MeshBuilder();
        words.expect("VertexList");
        words.skipPast("{");
        for (int i = 0; i < vertices; i++) {
            mesh.setNormal(mesh.vertex(words.vector("a vertex's position")), words.vector("a vertex's normal"));
        }
        words.expect("}");

        words.expect("TriangleList");
        words.expect("{");
        for (int i = 0; i < triangles; i++) {
            words.triangle(mesh, vertices);
        }
        words.expect("}");
        mesh.endPart(Material.PLAIN, 0);
        return mesh.build();
    }
}
