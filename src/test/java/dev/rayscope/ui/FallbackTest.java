package dev.rayscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Also run where JavaFX has no 3D. */
@Tag("with-or-without-3d")
class FallbackTest extends WindowFixture {
    @ParameterizedTest
    @ValueSource(strings = {"#camera-view", "#outside-view"})
    void theBlueCarIsDrawnInBothViews(String view) throws InterruptedException {
        long blue = 0;
        for (int tries = 0; tries < 100 && blue < 1000; tries++) {
            Thread.sleep(100);
            BufferedImage picture = window.picture(view);
            blue = Arrays.stream(
                            picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                    .filter(rgb -> (rgb & 0xFF) > 140 && ((rgb >> 16) & 0xFF) < 70)
                    .count();
        }
        assertThat(blue).isGreaterThanOrEqualTo(1000);
    }
}
