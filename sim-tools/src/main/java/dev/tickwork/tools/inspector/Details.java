package dev.tickwork.tools.inspector;

import static dev.tickwork.tools.inspector.Json.object;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.content.Decimals;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** All that the page shows as text, which it asks for a few times a second. Its shape is in types.js. */
final class Details {
    private static final int EVENTS_LISTED = 30;

    /** An event as a record prints itself, with its fields as the group. */
    private static final Pattern RECORD = Pattern.compile("(?s)\\w+\\[(.*)]");

    /** A field's value that is so large that it may be a handle. */
    private static final Pattern HANDLE = Pattern.compile("(?<==)\\d{10,18}\\b");

    private Details() {}

    static Request.Answer of(Desk desk, Watch watch, Request request) {
        World world = watch.world;
        Calendar calendar = watch.looks.calendar;
        int selected = world.store().find(request.entity("selected"));
        watch.insights.watch(true, selected);
        Object details = object(
                "tick", world.tick(),
                "hash", world.runner().isWhole() ? HexFormat.of().toHexDigits(desk.sim.hash()) : "none",
                "tickRate", world.tickRate(),
                "over", desk.sim.isOver(),
                "calendar",
                        calendar == null
                                ? null
                                : object("day", calendar.day(), "hour", calendar.hour(), "night", calendar.isNight()),
                "ticksPerSecond", watch.timings.ticksPerSecond,
                "systems", watch.timings.millis,
                "time", desk.canPlay() ? time(desk, watch) : null,
                "canEdit", desk.canEdit(),
                "hasMap", watch.looks.space.grid() != null,
                "isPlayed", desk.extras.listener != null,
                "prefabs", prefabs(world),
                "overlays", overlays(watch),
                "sliders", ImmutableMap.copyOf(Maps.transformValues(desk.extras.sliders, Details::slider)),
                "readouts", ImmutableMap.copyOf(Maps.transformValues(desk.extras.readouts, Supplier::get)),
                "events",
                        watch.events.before(world.tick(), EVENTS_LISTED).stream()
                                .map(Details::event)
                                .toList(),
                "notice", object("number", desk.notices, "text", desk.notice),
                "selected", selected < 0 ? null : Dossier.of(watch, selected));
        return () -> Json.toBytes(details);
    }

    private static Object time(Desk desk, Watch watch) {
        Tape tape = desk.tape(watch);
        Map<String, List<Long>> marks = new LinkedHashMap<>();
        watch.events
                .byKind()
                .forEach((kind, entries) -> marks.put(
                        kind.getSimpleName(),
                        entries.stream().map(EventLog.Entry::tick).distinct().toList()));
        double speed = desk.pace.speed == 0 && desk.hasFrames ? 1 : desk.pace.speed;
        return object(
                "paused",
                desk.pace.isPaused,
                "speed",
                speed == Double.POSITIVE_INFINITY ? "max" : Decimals.format(speed),
                "oldest",
                tape.oldest(),
                "newest",
                tape.newest(),
                "marks",
                marks);
    }

    private static Object prefabs(World world) {
        List<Prefab> prefabs = world.definitions().prefabs().all();
        int[] counts = new int[prefabs.size()];
        Component all = world.store().entities();
        for (int slot = all.after(Entity.WORLD); slot >= 0; slot = all.after(slot)) {
            Prefab prefab = world.prefabOf(slot);
            if (prefab != null) {
                counts[prefab.index()]++;
            }
        }
        return prefabs.stream()
                .map(prefab -> object(
                        "name",
                        prefab.name(),
                        "colour",
                        Sketch.colour(prefab.index()),
                        "count",
                        counts[prefab.index()]))
                .toList();
    }

    private static Map<String, Boolean> overlays(Watch watch) {
        Map<String, Boolean> onAtFirst = new LinkedHashMap<>();
        watch.insights
                .overlays()
                .forEach(overlay -> onAtFirst.merge(overlay.name(), overlay.isOnAtFirst(), Boolean::logicalOr));
        return onAtFirst;
    }

    private static Object slider(Extras.Slider slider) {
        return object("min", slider.min(), "max", slider.max(), "value", slider.value());
    }

    private static Object event(EventLog.Entry entry) {
        String text = String.valueOf(entry.event());
        Matcher record = RECORD.matcher(text);
        String fields = HANDLE.matcher(record.matches() ? record.group(1) : text)
                .replaceAll(number -> {
                    long handle = Long.parseLong(number.group());
                    return Entity.slot(handle) >= 0 && Entity.slot(handle) < Store.MAX_ENTITIES
                            ? Entity.describe(handle)
                            : number.group();
                });
        return object(
                "tick",
                entry.tick(),
                "kind",
                entry.event().getClass().getSimpleName(),
                "text",
                Dossier.shorten(fields));
    }
}
