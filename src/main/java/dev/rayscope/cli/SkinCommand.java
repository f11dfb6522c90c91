package dev.rayscope.cli;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.assets.Documents;
import dev.rayscope.assets.ModelLibrary;
import dev.rayscope.assets.Numbers;
import dev.rayscope.assets.ReadOptions;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.skinning.Blender;
import dev.rayscope.core.skinning.JointPose;
import dev.rayscope.core.skinning.Method;
import dev.rayscope.core.skinning.Rig;
import dev.rayscope.core.skinning.RiggedModel;
import dev.rayscope.core.skinning.Skinner;
import dev.rayscope.lesson.Quantity;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Prints a skinned model's vertices at a moment of a clip, in world space and in the file's order.")
final class SkinCommand implements Runnable {
    @Parameters(paramLabel = "MODEL", description = "A model with a skin, or 'limb' or 'character'.")
    private String model = "";

    @Option(names = "--clip", paramLabel = "N", description = "The clip, counted from 0. Without it, the pose at rest.")
    private @Nullable Integer clip;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "The moment; 0 by default. A clip holds its last keys after its end.")
    private String time = "0";

    @Option(names = "--method", paramLabel = "lbs|dqs", description = "Linear blend, the default, or dual quaternions.")
    private Method method = Method.LBS;

    @Option(names = "--json", description = "Prints JSON, with numbers unrounded.")
    private boolean json;

    private final Context context;

    SkinCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        double seconds = BadInputException.at("--time", () -> Numbers.parse(time));
        if (!(new ModelLibrary(ReadOptions.GEOMETRY).named(model, Path.of("")) instanceof RiggedModel rigged)) {
            throw new BadInputException(model, "it has no skin, so there is nothing to pose");
        }
        Rig rig = rigged.rig();
        if (clip != null && (clip < 0 || clip >= rig.clips().size())) {
            throw new BadInputException(
                    model + ", --clip " + clip, "it has " + rig.clips().size() + " clips, counted from 0");
        }
        List<JointPose> poses =
                clip == null ? rig.rest() : rig.clips().get(clip).at(seconds, rig.rest());
        Mesh posed = new Skinner(new Blender(rig, rig.modelFromNodes(poses)), method).mesh();
        List<Vec3> vertices = IntStream.range(0, posed.vertexCount())
                .mapToObj(posed::position)
                .toList();
        if (json) {
            Json.println(Documents.map("vertices", vertices), context.out());
        } else {
            IntStream.range(0, vertices.size())
                    .forEach(i -> context.out().println(i + "  " + Quantity.brief(vertices.get(i))));
        }
    }
}
