package dev.rayscope.cli;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rayscope.Run;
import dev.rayscope.Samples;
import dev.rayscope.core.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The skin command, against three.js and GLM. */
class SkinningCasesTest {
    static Stream<Arguments> poses() throws IOException {
        List<JsonNode> poses = Files.readAllLines(Path.of("src/test/resources/skinning/poses.jsonl")).stream()
                .map(Run::parse)
                .toList();
        assertThat(poses).hasSize(6);
        return poses.stream()
                .map(pose -> Named.of(pose.get("model").asText() + " at " + pose.get("time"), pose))
                .flatMap(pose -> Stream.of(Arguments.of(pose, "lbs"), Arguments.of(pose, "dqs")));
    }

    @ParameterizedTest
    @MethodSource("poses")
    void everyPoseIsWithinItsTolerance(JsonNode pose, String method) {
        JsonNode posed = Run.of(
                        "skin",
                        Samples.file(pose.get("model").asText()),
                        "--clip",
                        pose.get("clip"),
                        "--time",
                        pose.get("time"),
                        "--method",
                        method,
                        "--json")
                .json()
                .get("vertices");

        assertThat(pose.get("vertices").size()).isPositive();
        for (JsonNode vertex : pose.get("vertices")) {
            assertClose(
                    point(posed.get(vertex.get("index").asInt())),
                    point(vertex.get(method)),
                    pose.get("tolerance").asDouble());
        }
    }

    @Test
    void withNoClipTheModelIsAtRest() {
        JsonNode posed = Run.of("skin", Samples.file("gltf/SimpleSkin.gltf"), "--time", 1.25, "--json")
                .json()
                .get("vertices");

        // The file is a ladder, one unit wide, with a rung at every half unit.
        assertThat(posed.size()).isEqualTo(10);
        for (int i = 0; i < 10; i++) {
            int rung = i / 2;
            assertClose(point(posed.get(i)), new Vec3(i % 2 - 0.5, 0.5 * rung, 0), 1e-6);
        }
    }

    @Test
    void aModelWithNoSkinIsRefusedByName(@TempDir Path folder) {
        Path model = Samples.write(folder, "plain.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
        Run.of("skin", model).isRefusedWith("plain.obj", "no skin");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 2})
    void anUnknownClipIsRefusedWithTheNumberOfClips(int clip) {
        Run.of("skin", "limb", "--clip=" + clip).isRefusedWith("limb", "--clip " + clip, "2 clips");
    }

    @ParameterizedTest
    @ValueSource(strings = {"soon", "NaN", "Infinity"})
    void aTimeThatIsNoNumberIsRefused(String time) {
        Run.of("skin", "limb", "--clip", 0, "--time", time).isRefusedWith("--time");
    }

    private static Vec3 point(JsonNode xyz) {
        return new Vec3(xyz.get(0).asDouble(), xyz.get(1).asDouble(), xyz.get(2).asDouble());
    }
}
