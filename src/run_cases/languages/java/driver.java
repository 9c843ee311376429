// Calls a method in a Java solution. Arguments: the class, the method, then as any driver.

import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

class RunCasesDriver {
    public static void main(String[] args) throws Throwable {
        Class<?> owner = Class.forName(args[0]);
        Method method = find(owner, args[1]);
        method.setAccessible(true);
        try (PrintStream returned = new PrintStream(args[3], "UTF-8")) {
            for (String call : Files.readAllLines(Paths.get(args[2]))) {
                int[] stones = Arrays.stream(call.split(" ")).skip(1).mapToInt(Integer::parseInt).toArray();
                Object value = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(owner), stones);
                returned.println(value instanceof CharSequence ? "\"" + value + "\"" : value);
            }
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
        System.exit(0); // Even if the solution left threads running.
    }

    static Method find(Class<?> owner, String name) {
        try {
            return owner.getDeclaredMethod(name, int[].class);
        } catch (NoSuchMethodException absent) {
            System.err.println("driver.call: error: " + name + " does not take one int[]");
            System.exit(1);
            return null;
        }
    }

    static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }
}
