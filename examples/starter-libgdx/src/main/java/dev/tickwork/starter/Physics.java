package dev.tickwork.starter;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Disposable;

/** Box2D seen from above, at a metre to a cell. */
final class Physics implements Disposable {
    /** A little under the pathfinder's default of 0.4, so that a body never catches on the corners of its route. */
    static final float RADIUS = 0.38f;

    private static final float DRAG = 10;

    private final World world = new World(Vector2.Zero, true);

    /** Pushes a body for one step, just hard enough to hold this speed against the drag. */
    static void drive(Body body, Vector2 heading, float speed) {
        body.applyForceToCenter(heading.cpy().setLength(speed * DRAG * body.getMass()), true);
    }

    Body wall(Vector2 place) {
        return add(BodyType.StaticBody, place, square(0.5f), 0);
    }

    Body crate(Vector2 place) {
        return add(BodyType.DynamicBody, place, square(RADIUS), 2);
    }

    Body walker(Vector2 place, float density) {
        CircleShape disc = new CircleShape();
        disc.setRadius(RADIUS);
        return add(BodyType.DynamicBody, place, disc, density);
    }

    private static Shape square(float halfSide) {
        PolygonShape square = new PolygonShape();
        square.setAsBox(halfSide, halfSide);
        return square;
    }

    private Body add(BodyType type, Vector2 place, Shape shape, float density) {
        BodyDef definition = new BodyDef();
        definition.type = type;
        definition.position.set(place);
        definition.linearDamping = DRAG;
        definition.fixedRotation = true;
        Body body = world.createBody(definition);
        body.createFixture(shape, density).setFriction(0);
        shape.dispose();
        return body;
    }

    void remove(Body body) {
        world.destroyBody(body);
    }

    void step(float seconds) {
        world.step(seconds, 6, 2);
    }

    @Override
    public void dispose() {
        world.dispose();
    }
}
