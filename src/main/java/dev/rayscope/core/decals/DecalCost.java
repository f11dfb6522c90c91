package dev.rayscope.core.decals;

import dev.rayscope.core.raster.Draw;
import dev.rayscope.core.raster.Framebuffer;
import dev.rayscope.core.raster.Pass;
import dev.rayscope.core.raster.RenderState;
import dev.rayscope.core.raster.Renderer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** What a decal's draws ask of the pipeline: triangles sent, and fragments made before any test. */
public record DecalCost(int triangles, long fragments) {
    private static final RenderState.Stencil COUNTING = new RenderState.Stencil(
            RenderState.Compare.ALWAYS,
            0,
            RenderState.Stencil.Operation.KEEP,
            RenderState.Stencil.Operation.INCREMENT,
            RenderState.Stencil.Operation.INCREMENT);

    public static int trianglesOf(List<Draw> draws) {
        return draws.stream().mapToInt(draw -> draw.mesh().triangleCount()).sum();
    }

    /** The stencil buffer does the counting. */
    public static DecalCost of(Pass pass) {
        Framebuffer counts = unshaded(pass, state -> state.withStencil(COUNTING));
        return new DecalCost(
                trianglesOf(pass.draws()),
                IntStream.range(0, pass.width() * pass.height())
                        .mapToLong(i -> counts.stencil(i % pass.width(), i / pass.width()))
                        .sum());
    }

    /** The nearest depth that the pass's draws offer each pixel, bias and all. */
    public static Framebuffer depthsOf(Pass pass) {
        return unshaded(pass, state -> state.withDepth(RenderState.Compare.LESS, true));
    }

    private static Framebuffer unshaded(Pass pass, UnaryOperator<RenderState> change) {
        List<Draw> draws = pass.draws().stream()
                .map(draw -> new Draw(
                        draw.name(), draw.mesh(), draw.vertexShader(), material -> null, change.apply(draw.state())))
                .toList();
        return Renderer.ALL_CORES.render(
                new Pass(pass.width(), pass.height(), pass.convention(), List.of(), pass.depthBits(), draws));
    }
}
