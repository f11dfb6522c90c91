package dev.rayscope.topics.shadowmaps;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.raster.Framebuffer;
import dev.rayscope.core.shading.ShadowMap;
import dev.rayscope.core.shading.ShadowScore;
import dev.rayscope.lesson.Memo;
import dev.rayscope.lesson.figure.Frames;
import java.util.List;

/** The last few shadow maps, pictures and scores. */
final class Renders {
    final Frames frames = new Frames();
    final Memo<List<Object>, ShadowMap> maps = new Memo<>(4);
    final Memo<ShadowMap, Bitmap> mapPictures = new Memo<>(2);
    final Memo<Framebuffer, ShadowScore> scores = new Memo<>(4);
}
