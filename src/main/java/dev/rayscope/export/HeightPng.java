package dev.rayscope.export;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.assets.UserFiles;
import dev.rayscope.core.terrain.HeightMap;
import java.awt.image.BufferedImage;
import java.nio.file.Path;

/** Height maps as 16-bit grey PNG files. */
public final class HeightPng {
    private HeightPng() {}

    public static void write(HeightMap map, Path file) {
        if (!UserFiles.extension(file).equals("png")) {
            throw new BadInputException(file.toString(), "the height map is a PNG, so its name must end in .png");
        }
        BufferedImage image = new BufferedImage(map.width(), map.depth(), BufferedImage.TYPE_USHORT_GRAY);
        for (int z = 0; z < map.depth(); z++) {
            for (int x = 0; x < map.width(); x++) {
                image.getRaster().setSample(x, z, 0, map.at(x, z));
            }
        }
        Png.write(image, file);
    }
}
