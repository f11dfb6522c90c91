package dev.rayscope.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rayscope.Main;
import dev.rayscope.Samples;
import dev.rayscope.assets.BadInputException;
import dev.rayscope.lesson.Values;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Models that are opened in the skinning lesson. */
class OpeningTest {
    private final Lesson skinning = Main.course().lesson("skinning");

    @Test
    void aModelWithNoSkinGetsAMessageThatSaysSo(@TempDir Path folder) {
        Path model = Samples.write(folder, "plain.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
        assertThatThrownBy(() -> open(model))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("plain.obj", "it has no skin");
    }

    @Test
    void aSkinnedModelTakesTheLimbsPlaceAndBringsItsClips() {
        Values values = open(Samples.file("gltf/Fox.glb"));
        assertThat(values.scene().objects()).extracting(object -> object.name()).containsExactly("Fox");
        assertThat(skinning.params(values))
                .filteredOn(param -> param.id().equals("clip"))
                .extracting(param -> param.text(values))
                .containsExactly("Survey");
    }

    private Values open(Path file) {
        return Opening.change(file, skinning, skinning.initial(Samples.MODELS).values(), Samples.MODELS);
    }
}
