package dev.tickwork.calendar;

import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Variable;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Phase;
import dev.tickwork.world.World;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The date and time in the world. It keeps no state: all of it follows from the tick. */
public final class Calendar {
    /** Built in. */
    public static final Plugin PLUGIN = Calendar::install;

    private static final Pattern CLOCK_TIME = Pattern.compile("\\s*(\\d\\d?):([0-5]\\d)\\s*");

    private final World world;
    private int ticksPerDay = 1;
    private int start;
    private Hours night = new Hours(0, 0);

    private Calendar(World world) {
        this.world = world;
    }

    private static void install(Setup setup) {
        Calendar calendar = new Calendar(setup.world());
        setup.provide(Calendar.class, calendar);
        setup.section("calendar", calendar::read);
        setup.system("calendar", Phase.CALENDAR, calendar::announce);
        setup.expressions().variable("day", Variable.amount((self, other) -> calendar.day()));
        setup.expressions().variable("hour", Variable.amount((self, other) -> calendar.hour()));
        setup.expressions().variable("night", Variable.truth((self, other) -> calendar.isNight()));
        setup.condition("IsNight", slot -> calendar.isNight());
        Spawners.install(setup, calendar);
    }

    public int ticksPerDay() {
        return ticksPerDay;
    }

    /** From 1. It goes up at midnight. */
    public int day() {
        return (int) ((start + world.tick()) / ticksPerDay) + 1;
    }

    /** From 0 to below 24, with a fraction. */
    public float hour() {
        return (float) (24.0 * tickOfDay(world.tick()) / ticksPerDay);
    }

    public boolean isNight() {
        return isWithin(night);
    }

    boolean isWithin(Hours hours) {
        return hours.contains(tickOfDay(world.tick()));
    }

    private int tickOfDay(long tick) {
        return (int) ((start + tick) % ticksPerDay);
    }

    private void announce() {
        if (isNight() != night.contains(tickOfDay(world.tick() - 1))) {
            world.events().emit(isNight() ? new Nightfall(day()) : new Dawn(day()));
        }
    }

    private void read(Node section) {
        ticksPerDay = world.ticks(section.get("dayLength").or(1440).positive());
        start = readTime(section.get("start").or(6)) % ticksPerDay;
        night = readSpan(section.get("night").or(List.of(20, 5)));
    }

    /** Reads {@code "night"}, {@code "day"} or a pair of times. */
    Hours readHours(Node node) {
        return switch (node.isText() ? Names.fold(node.text()) : "") {
            case "night" -> night;
            case "day" -> night.from() == night.to() ? new Hours(0, ticksPerDay) : new Hours(night.to(), night.from());
            default -> readSpan(node);
        };
    }

    private Hours readSpan(Node node) {
        List<Node> ends = node.items();
        if (ends.size() != 2) {
            node.fault("\"" + node.key() + "\" must be two times, such as [\"20:00\", \"05:00\"]");
            return night;
        }
        return new Hours(readTime(ends.get(0)), readTime(ends.get(1)));
    }

    private int readTime(Node node) {
        String text = node.text();
        Matcher clock = CLOCK_TIME.matcher(text);
        double hour = clock.matches()
                ? Integer.parseInt(clock.group(1)) + Integer.parseInt(clock.group(2)) / 60.0
                : Decimals.parse(text);
        if (!(hour >= 0 && hour <= 24)) {
            node.fault("\"" + text + "\" is no time of day; give an hour from 0 to 24, or a time such as \"20:30\"");
            return 0;
        }
        return (int) Math.round(hour * ticksPerDay / 24);
    }
}
