package dev.rayscope.core.skinning;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Quaterniondc;

/** Skins a whole mesh into arrays, on as many threads as it is worth, and allocates nothing for each vertex. */
public final class Skinner {
    private static final int CHUNK = 8192;
    private static final int MATRIX = 12;
    private static final int DUAL = 8;

    private final Mesh mesh;
    private final int[] starts;
    private final int[] bones;
    private final float[] weights;
    private final Method method;
    private final float[] matrices;
    private final float[] duals;
    private final boolean needsMatrices;
    private final boolean uneven;

    /** Takes the bones' moves from the blender. */
    public Skinner(Blender blender, Method method) {
        Influences influences = blender.rig().influences();
        List<Blender.Move> moves = blender.moves();
        this.mesh = blender.rig().mesh();
        this.starts = influences.starts;
        this.bones = influences.bones;
        this.weights = influences.weights;
        this.method = method;
        needsMatrices = method == Method.LBS
                || moves.stream().anyMatch(move -> move.split().isScaled());
        uneven = moves.stream().anyMatch(move -> move.split().isUneven());
        matrices = new float[MATRIX * moves.size()];
        duals = new float[DUAL * moves.size()];
        for (int bone = 0; bone < moves.size(); bone++) {
            Blender.Move move = moves.get(bone);
            Matrix4dc matrix =
                    method == Method.LBS ? move.matrix() : move.split().scale();
            for (int i = 0; i < MATRIX; i++) {
                matrices[MATRIX * bone + i] = (float) matrix.getRowColumn(i / 4, i % 4);
            }
            store(move.rigid().real(), DUAL * bone);
            store(move.rigid().dual(), DUAL * bone + 4);
        }
    }

    private void store(Quaterniondc q, int offset) {
        new Vec3(q.x(), q.y(), q.z()).store(duals, offset);
        duals[offset + 3] = (float) q.w();
    }

    /** The posed mesh. It shares all but its positions and normals with the bind pose's. */
    public Mesh mesh() {
        float[] positions = new float[mesh.positions().length];
        float[] normals = new float[positions.length];
        skin(positions, normals, true);
        return mesh.movedTo(positions, normals);
    }

    /** Normals come out in the right direction, and of any length. */
    public void skin(float[] positions, float[] normals, boolean parallel) {
        IntStream chunks = IntStream.range(0, (mesh.vertexCount() + CHUNK - 1) / CHUNK);
        (parallel ? chunks.parallel() : chunks).forEach(chunk -> {
            int from = chunk * CHUNK;
            int to = Math.min(from + CHUNK, mesh.vertexCount());
            if (needsMatrices) {
                blendMatrices(from, to, positions, normals);
            }
            if (method == Method.DQS) {
                blendDualQuaternions(
                        from,
                        to,
                        needsMatrices ? positions : mesh.positions(),
                        needsMatrices ? normals : mesh.normals(),
                        positions,
                        normals);
            }
        });
    }

    /** Linear blend skinning, which also serves as the scale phase before dual quaternions. */
    private void blendMatrices(int from, int to, float[] positions, float[] normals) {
        for (int vertex = from; vertex < to; vertex++) {
            blendMatrices(vertex, positions, normals);
        }
    }

    private void blendMatrices(int vertex, float[] positions, float[] normals) {
        float[] m = matrices;
        int i = starts[vertex];
        int o = MATRIX * bones[i];
        float w = weights[i];
        float xx = w * m[o], xy = w * m[o + 1], xz = w * m[o + 2], xt = w * m[o + 3];
        float yx = w * m[o + 4], yy = w * m[o + 5], yz = w * m[o + 6], yt = w * m[o + 7];
        float zx = w * m[o + 8], zy = w * m[o + 9], zz = w * m[o + 10], zt = w * m[o + 11];
        // Counting in longs keeps the compiler from preparing this short loop as if it were a long one.
        for (long next = i + 1L, end = starts[vertex + 1]; next != end; next++) {
            o = MATRIX * bones[(int) next];
            w = weights[(int) next];
            xx += w * m[o];
            xy += w * m[o + 1];
            xz += w * m[o + 2];
            xt += w * m[o + 3];
            yx += w * m[o + 4];
            yy += w * m[o + 5];
            yz += w * m[o + 6];
            yt += w * m[o + 7];
            zx += w * m[o + 8];
            zy += w * m[o + 9];
            zz += w * m[o + 10];
            zt += w * m[o + 11];
        }
        int v = 3 * vertex;
        float[] bind = mesh.positions();
        float x = bind[v], y = bind[v + 1], z = bind[v + 2];
        positions[v] = xx * x + xy * y + (xz * z + xt);
        positions[v + 1] = yx * x + yy * y + (yz * z + yt);
        positions[v + 2] = zx * x + zy * y + (zz * z + zt);

        bind = mesh.normals();
        x = bind[v];
        y = bind[v + 1];
        z = bind[v + 2];
        if (uneven) {
            inverseTransposed(xx, xy, xz, yx, yy, yz, zx, zy, zz, x, y, z, normals, v);
        } else {
            normals[v] = xx * x + xy * y + xz * z;
            normals[v + 1] = yx * x + yy * y + yz * z;
            normals[v + 2] = zx * x + zy * y + zz * z;
        }
    }

    /** By cofactors, which give the inverse transpose times the determinant. */
    private static void inverseTransposed(
            float xx,
            float xy,
            float xz,
            float yx,
            float yy,
            float yz,
            float zx,
            float zy,
            float zz,
            float x,
            float y,
            float z,
            float[] out,
            int offset) {
        float a = yy * zz - yz * zy, b = yz * zx - yx * zz, c = yx * zy - yy * zx;
        float sign = Math.copySign(1, xx * a + xy * b + xz * c);
        out[offset] = sign * (a * x + b * y + c * z);
        out[offset + 1] = sign * ((zy * xz - zz * xy) * x + (zz * xx - zx * xz) * y + (zx * xy - zy * xx) * z);
        out[offset + 2] = sign * ((xy * yz - xz * yy) * x + (xz * yx - xx * yz) * y + (xx * yy - xy * yx) * z);
    }

    private void blendDualQuaternions(
            int from, int to, float[] inPositions, float[] inNormals, float[] positions, float[] normals) {
        float[] q = duals;
        for (int vertex = from; vertex < to; vertex++) {
            int i = starts[vertex];
            int first = DUAL * bones[i];
            float w = weights[i];
            float rx = w * q[first], ry = w * q[first + 1], rz = w * q[first + 2], rw = w * q[first + 3];
            float dx = w * q[first + 4], dy = w * q[first + 5], dz = w * q[first + 6], dw = w * q[first + 7];
            for (long next = i + 1L, end = starts[vertex + 1]; next != end; next++) {
                int o = DUAL * bones[(int) next];
                float dot =
                        q[first] * q[o] + q[first + 1] * q[o + 1] + (q[first + 2] * q[o + 2] + q[first + 3] * q[o + 3]);
                w = dot < 0 ? -weights[(int) next] : weights[(int) next];
                rx += w * q[o];
                ry += w * q[o + 1];
                rz += w * q[o + 2];
                rw += w * q[o + 3];
                dx += w * q[o + 4];
                dy += w * q[o + 5];
                dz += w * q[o + 6];
                dw += w * q[o + 7];
            }
            // Every term below has two factors from the sum, so one division by its squared length normalises it.
            float k = 2 / (rx * rx + ry * ry + (rz * rz + rw * rw));
            int v = 3 * vertex;
            move(
                    rx,
                    ry,
                    rz,
                    rw,
                    k,
                    rw * dx - dw * rx + ry * dz - rz * dy,
                    rw * dy - dw * ry + rz * dx - rx * dz,
                    rw * dz - dw * rz + rx * dy - ry * dx,
                    inPositions,
                    positions,
                    v);
            move(rx, ry, rz, rw, k, 0, 0, 0, inNormals, normals, v);
        }
    }

    /** p + k·(r × (r × p + w·p) + t). */
    private static void move(
            float rx,
            float ry,
            float rz,
            float rw,
            float k,
            float tx,
            float ty,
            float tz,
            float[] in,
            float[] out,
            int v) {
        float x = in[v], y = in[v + 1], z = in[v + 2];
        float cx = ry * z - rz * y + rw * x, cy = rz * x - rx * z + rw * y, cz = rx * y - ry * x + rw * z;
        out[v] = x + k * (ry * cz - rz * cy + tx);
        out[v + 1] = y + k * (rz * cx - rx * cz + ty);
        out[v + 2] = z + k * (rx * cy - ry * cx + tz);
    }
}
