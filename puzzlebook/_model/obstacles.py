from puzzlebook._model.structure import clear_distance, cut_off, end_colour_obstacles

__all__ = ["clear_distance", "cut_off", "end_colour_obstacles"]
